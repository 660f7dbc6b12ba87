#include "project/formats/asset_links.hpp"

#include "base/strings.hpp"
#include "language/formats/block_rules.hpp"
#include "language/formats/format_judge.hpp"
#include "language/formats/unlisted_names.hpp"
#include "language/reuse/kept_blocks.hpp"
#include "language/suggest.hpp"
#include "project/project.hpp"
#include "project/workspace.hpp"
#include "schema/checked_block.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <aetext/parser/literals.hpp>

#include <algorithm>

namespace aetext::project {
namespace {

template <typename Names>
void offerNearest(language::Diagnostic& diagnostic, std::string_view written, const Names& names) {
  language::NearestWord nearest(written);
  for (const auto& name : names) {
    nearest.consider(name);
  }
  if (nearest.best()) {
    language::offerMeant(diagnostic, diagnostic.span, *nearest.best());
  }
}

void checkTextureParam(syntax::Pair param, FileContext& context, language::Findings& findings) {
  const Asset* asset = context.asset(language::assetValue(param.value()).value_or(AssetId()));
  if (asset != nullptr && !mayBe(asset->kind, schema::AssetKind::Sprite)) {
    findings
        .add(language::Code::WrongAsset, syntax::wordSpan(param.value()),
             fmt::format("{} is {}, so the shader gets no texture from it.", asset->name(),
                         describe(asset->kind)))
        .fixes.push_back(language::removal(param.span(), excerpt(param.name()), language::Intent::Guessed));
  }
}

void checkMaterialParams(syntax::Block params, const schema::BlockSpec& spec, const Asset& shader,
                         FileContext& context, language::Findings& findings) {
  language::FormatJudge judge(findings, language::Code::BadMaterialParam);
  std::map<std::string_view, std::string_view> writtenAs;
  for (const syntax::Node member : params.body()) {
    const syntax::Pair param(member);
    if (!param || param.damaged()) {
      continue;
    }
    const language::Fix removal =
        language::removal(param.span(), excerpt(param.name()), language::Intent::Guessed);
    const schema::PropertySpec* row = spec.property(param.name());
    if (row == nullptr && spec.anyField == nullptr) {
      language::Diagnostic& diagnostic =
          findings.add(language::Code::UnknownMaterialParam, param.key().span(),
                       fmt::format("{} has no param `{}`, so the engine ignores it.", shader.name(),
                                   excerpt(param.name())));
      offerNearest(diagnostic, param.name(), schema::namesOf(spec.properties));
      diagnostic.fixes.push_back(removal);
    } else if (row == nullptr && shader.path.empty()) {
      language::reportUnlisted(
          {param.key().span(), fmt::format("param `{}` in {}", excerpt(param.name()), shader.name()),
           "it is ignored", language::Code::UnknownMaterialParam},
          param.name(), language::nearMiss(param.name(), schema::namesOf(spec.properties)), findings)
          .fixes.push_back(removal);
    } else if (row != nullptr) {
      const auto earlier =
          writtenAs.emplace(row->renamedTo.empty() ? row->name : row->renamedTo, row->name).first;
      if (earlier->second != row->name) {
        findings
            .add(language::Code::BadMaterialParam, param.key().span(),
                 fmt::format("`{}` and `{}` are two names of one param, so the engine refuses the file.",
                             earlier->second, row->name))
            .fixes.push_back(removal);
      }
      // A malformed id is refused whatever the shader is, and has been reported.
      if (syntax::referenceType(param.value()) != "asset" || language::assetValue(param.value())) {
        schema::checkField(param, spec, judge);
      }
      if (row->asset == schema::AssetKind::Sprite) {
        checkTextureParam(param, context, findings);
      }
    }
  }
}

void checkShaderKeywords(syntax::Pair variants, const ShaderFacts& facts, const Asset& shader,
                         language::Findings& findings) {
  std::vector<std::string> chosen;
  for (const syntax::Node item : syntax::listItems(variants.value())) {
    const std::string keyword = syntax::wordValue(item);
    if (std::ranges::find(facts.keywords, keyword) != facts.keywords.end()) {
      chosen.push_back(keyword);
    } else if (language::isIdentifier(keyword) && findings.wants(language::Code::BadKeyword)) {
      language::Diagnostic& diagnostic =
          findings.add(language::Code::BadKeyword, syntax::wordSpan(item),
                       fmt::format("{} has no keyword `{}`, so there is no such variant.", shader.name(),
                                   excerpt(keyword)));
      offerNearest(diagnostic, keyword, facts.keywords);
      diagnostic.fixes.push_back(language::removingItem(variants.value(), item));
    }
  }
  std::ranges::sort(chosen);
  chosen.erase(std::unique(chosen.begin(), chosen.end()), chosen.end());
  if (chosen.empty() || facts.combinations.empty() ||
      std::ranges::find(facts.combinations, chosen) != facts.combinations.end()) {
    return;
  }
  language::Diagnostic& diagnostic = findings.add(
      language::Code::BadKeyword, variants.value().span(),
      fmt::format("The `#pragma variants` of {} does not allow this set of keywords.", shader.name()));
  for (std::size_t index = 0; index < std::min(facts.combinations.size(), language::maxRelatedPlaces);
       ++index) {
    diagnostic.fixes.push_back(language::replacement(
        diagnostic.span, fmt::format("[{}]", fmt::join(facts.combinations[index], ", ")),
        language::Intent::Guessed));
  }
}

AssetId baseOfData(syntax::Block data) {
  return looseAssetIn(data.attribute("base").value());
}

/// A clause; empty if nothing is wrong, or if we cannot tell.
std::string faultOfBases(syntax::Block data, const Workspace& workspace, FileContext& context) {
  constexpr std::size_t longestChain = 16;
  const std::string type = syntax::wordValue(data.attribute("type").value());
  std::set<std::string> chain{context.path()};
  for (AssetId id = baseOfData(data); !id.isNone();) {
    const Asset* base = context.asset(id);
    if (base == nullptr) {
      if (context.project().assets().unreadSourceOf(schema::AssetKind::Data) != nullptr) {
        return "";
      }
      return chain.size() == 1 ? "No data file has this id" : "A base of this base is missing";
    }
    if (base->kind != schema::AssetKind::Data) {
      return base->name() + " is no .aedata file";
    }
    if (!chain.insert(base->path).second || chain.size() > longestChain) {
      return chain.size() > longestChain ? "The chain of bases has over 16 files"
                                         : "The chain of bases runs in a ring";
    }
    const auto file = workspace.file(base->path);
    if (!file || file->document()->tree().hasErrors()) {
      return "";
    }
    const syntax::Block root = file->document()->tree().root();
    const std::string baseType = syntax::wordValue(root.attribute("type").value());
    // Of two types that only Go code knows, one may be the other's former name.
    const schema::BlockSpec& anyData = schema::blockSpec(schema::BlockType::Data);
    if (schema::variantNamed(anyData, type) != schema::variantNamed(anyData, baseType)) {
      return fmt::format("{} is of the type {}", base->name(), inQuotes(baseType));
    }
    id = baseOfData(root);
  }
  return "";
}

} // namespace

void checkAgainstShader(syntax::Block material, FileContext& context, language::Findings& findings) {
  const AssetId id = language::assetValue(material.attribute("shader").value()).value_or(AssetId());
  const Asset* shader = context.asset(id);
  const ShaderFacts* facts = context.project().findShader(id);
  if (facts == nullptr || shader == nullptr) {
    return;
  }
  const schema::BlockSpec& spec =
      *context.project().catalog()(schema::blockSpec(schema::BlockType::MaterialParams), id.text());
  for (const syntax::Block params : language::nestedBlocks(material, "params", {})) {
    checkMaterialParams(params, spec, *shader, context, findings);
  }
  // A newer engine may give its own shaders keywords.
  if (!shader->path.empty()) {
    checkShaderKeywords(material.field("variants"), *facts, *shader, findings);
  }
}

void checkDataBases(syntax::Block data, const Workspace& workspace, FileContext& context,
                    language::Findings& findings) {
  if (const std::string fault = faultOfBases(data, workspace, context); !fault.empty()) {
    const syntax::Pair base = data.attribute("base");
    findings
        .add(language::Code::BadBase, syntax::wordSpan(base.value()),
             fault + ", so the engine cannot load this file.")
        .fixes.push_back(language::removal(base.span(), "base", language::Intent::Guessed));
  }
}

void checkSettingsUses(const SettingsFacts& settings, const Project& project, language::Findings& findings) {
  std::map<NameKind, std::set<std::string>> declared;
  for (const NameKind kind : {NameKind::Action, NameKind::Context, NameKind::Layer}) {
    for (const NamedSpan& each : project.namesOf(kind)) {
      declared[kind].insert(each.name);
    }
  }
  for (const SettingsUse& use : settings.uses) {
    if (!use.name.empty() && !declared[use.kind].contains(use.name) &&
        findings.wants(language::Code::Refused)) {
      offerNearest(
          language::reportRefusal(findings, use.span,
                                  fmt::format("No {} is called {}", nounFor(use.kind), inQuotes(use.name))),
          use.name, declared[use.kind]);
    }
  }
}

} // namespace aetext::project
