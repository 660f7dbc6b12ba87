#include "project/formats/script_fields.hpp"

#include "base/strings.hpp"
#include "language/formats/format_judge.hpp"
#include "language/formats/unlisted_names.hpp"
#include "language/reuse/kept_blocks.hpp"
#include "language/suggest.hpp"
#include "project/project.hpp"
#include "schema/checked_block.hpp"
#include "schema/components.hpp"

#include <fmt/format.h>

#include <aetext/parser/literals.hpp>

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
    for (const syntax::Block script : language::nestedBlocks(block, "script", {})) {
      checkScriptBlocks(script, context, findings);
    }
    return;
  }
  const std::string name = block.name() == "script" ? syntax::wordValue(block.label()) : "";
  if (name.empty() || !syntax::isLegible(block.label())) {
    return;
  }
  const schema::BlockSpec* spec = checkScriptName(name, syntax::wordSpan(block.label()), context, findings);
  language::FormatJudge judge(findings);
  for (const syntax::Node member : spec != nullptr ? block.body() : syntax::Children()) {
    const syntax::Pair field(member);
    if (field && spec->property(field.name()) != nullptr) {
      schema::checkField(field, *spec, judge);
    } else if (field && !field.damaged()) {
      reportUnexportedField(*spec, field.name(), field.key().span(), field.span(), context, findings);
    }
  }
}

} // namespace aetext::project
