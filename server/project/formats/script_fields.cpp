#include "project/formats/script_fields.hpp"

#include "base/strings.hpp"
#include "language/formats/block_rules.hpp"
#include "language/formats/format_judge.hpp"
#include "language/formats/unlisted_names.hpp"
#include "language/reuse/kept_blocks.hpp"
#include "language/suggest.hpp"
#include "project/project.hpp"
#include "schema/checked_block.hpp"
#include "schema/components.hpp"
#include "schema/scopes.hpp"

#include <fmt/format.h>

#include <aetext/parser/literals.hpp>

#include <map>

namespace aetext::project {
namespace {

/// The nearest by its own name, so that a short name or a wrong package leads to it too.
const KnownScript* scriptMeantBy(std::string_view name, const ScriptTable& table) {
  language::NearestWord nearestShort(schema::shortNameOf(name));
  for (const KnownScript& script : table.all()) {
    nearestShort.consider(script.declaration->name);
  }
  const KnownScript* meant = nullptr;
  language::NearestWord nearestFull(name);
  for (const KnownScript& script : table.all()) {
    if (script.declaration->name == nearestShort.best()) {
      nearestFull.consider(script.fullName);
      meant = meant == nullptr ? &script : meant;
    }
  }
  return nearestFull.best() ? table.find(*nearestFull.best()) : meant;
}

/// Things that are written twice under one name have been reported with the file's own mistakes.
class AliasCheck {
public:
  explicit AliasCheck(language::Findings& findings) : findings_(findings) {}

  void add(std::string_view present, const std::string& written, Span span, syntax::Node whole) {
    const std::string& earlier = writtenAs_.try_emplace(present, written).first->second;
    if (earlier != written) {
      findings_
          .add(language::Code::NoEffect, span,
               fmt::format("`{}` and `{}` are two names of one thing, so the engine ignores one of them.",
                           excerpt(earlier), excerpt(written)))
          .fixes.push_back(language::removal(whole.span(), "the repeat", language::Intent::Guessed));
    }
  }

private:
  language::Findings& findings_;
  std::map<std::string_view, std::string> writtenAs_;
};

void checkIsComponent(syntax::Block component, FileContext& context, language::Findings& findings) {
  const std::string name = syntax::wordValue(component.label());
  if (schema::ownerNamed(name) != nullptr) {
    return;
  }
  const Span span = syntax::wordSpan(component.label());
  if (schema::variantNamed(schema::blockSpec(schema::BlockType::Data), name) != nullptr) {
    language::reportRefusal(findings, span, "This is a type of data file, and no component")
        .fixes.push_back(language::removal(component.span(), "the block", language::Intent::Guessed));
  } else if (context.script(name) != nullptr && component.openingBrace()) {
    const std::string_view body =
        component.text().substr(component.openingBrace().span().start - component.span().start);
    language::reportRefusal(findings, span, "This is a script, and no component")
        .fixes.push_back({language::FixKind::Replace, "Put it in an engine.Script component",
                          component.span(),
                          fmt::format("component \"engine.Script\" version=1 {{ script {} {} }}",
                                      component.label().text(), body)});
  }
}

} // namespace

const schema::BlockSpec* checkScriptName(const std::string& name, Span span, FileContext& context,
                                         language::Findings& findings) {
  const schema::BlockSpec* spec = context.script(name);
  if (spec != nullptr) {
    return spec;
  }
  const ScriptTable& table = context.project().scriptTable();
  const KnownScript* meant = scriptMeantBy(name, table);
  if (table.isComplete()) {
    language::Diagnostic& diagnostic =
        findings.add(language::Code::UnknownScript, span,
                     fmt::format("The project has no script {}, so nothing runs for it.", inQuotes(name)));
    if (meant != nullptr) {
      language::offerMeant(diagnostic, span, meant->fullName);
    }
  } else if (meant == nullptr || !meant->package.empty() || meant->fullName != schema::shortNameOf(name)) {
    findings.add(language::Code::Unchecked, span,
                 language::uncheckedMessage(language::Code::UnknownScript,
                                            "some scripts cannot be read, or are reached through links"));
  }
  return nullptr;
}

void reportUnexportedField(const schema::BlockSpec& script, std::string_view name, Span span, Span whole,
                           const FileContext& context, language::Findings& findings) {
  const KnownScript* known = context.project().scriptTable().find(script.variant);
  const bool isPrivate = known != nullptr && known->declaration->findField(name) != nullptr;
  language::Diagnostic& diagnostic = findings.add(
      language::Code::UnknownField, span,
      isPrivate ? fmt::format("{} does not mark `{}` with `@export`, so the script never gets this value.",
                              script.variant, excerpt(name))
                : fmt::format("{} has no field `{}`, so the script never gets this value.", script.variant,
                              excerpt(name)));
  language::NearestWord nearest(name);
  for (const schema::PropertySpec& field : script.properties) {
    if (field.place == schema::Place::Field && field.renamedTo.empty()) {
      nearest.consider(field.name);
    }
  }
  if (!isPrivate && nearest.best()) {
    language::offerMeant(diagnostic, span, *nearest.best());
  }
  diagnostic.fixes.push_back(language::removal(whole, excerpt(name), language::Intent::Guessed));
}

void checkScriptBlocks(syntax::Block block, FileContext& context, language::Findings& findings) {
  if (block.name() == "component" && syntax::wordValue(block.label()) == "engine.Script") {
    AliasCheck scripts(findings);
    for (const syntax::Block script : language::nestedBlocks(block, "script", {})) {
      checkScriptBlocks(script, context, findings);
      const std::string written = syntax::wordValue(script.label());
      if (const schema::BlockSpec* spec = context.script(written)) {
        scripts.add(spec->variant, written, syntax::wordSpan(script.label()), script);
      }
    }
    return;
  }
  if (block.name() == "component") {
    return checkIsComponent(block, context, findings);
  }
  const std::string name = block.name() == "script" ? syntax::wordValue(block.label()) : "";
  if (name.empty() || !syntax::isLegible(block.label())) {
    return;
  }
  const schema::BlockSpec* spec = checkScriptName(name, syntax::wordSpan(block.label()), context, findings);
  language::FormatJudge judge(findings);
  AliasCheck fields(findings);
  for (const syntax::Node member : spec != nullptr ? block.body() : syntax::Children()) {
    const syntax::Pair field(member);
    if (const schema::PropertySpec* row = field ? spec->property(field.name()) : nullptr) {
      schema::checkField(field, *spec, judge);
      fields.add(row->renamedTo.empty() ? row->name : row->renamedTo, std::string(row->name),
                 field.key().span(), field);
    } else if (field && !field.damaged()) {
      reportUnexportedField(*spec, field.name(), field.key().span(), field.span(), context, findings);
    }
  }
}

} // namespace aetext::project
