#include "features/fixes/candidates.hpp"

#include "base/paths.hpp"
#include "base/strings.hpp"
#include "language/findings.hpp"
#include "language/suggest.hpp"
#include "project/assets/asset_uses.hpp"
#include "schema/scopes.hpp"

#include <aetext/parser/literals.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace aetext::features {
namespace {

/// A place that wants an asset.
struct AssetSlot {
  schema::AssetKind kind = schema::AssetKind::Unknown;
  /// Without its title and text.
  language::Fix fix = {};
  /// The file or the game is of no use without one.
  bool isNeeded = false;
  bool isList = false;
  /// In lower case: the id that is there, and what the thing that wants it is called.
  std::string written = {};
  std::string subject = {};
};

std::string stemInLowerCase(std::string_view name) {
  return lowerCased(name.substr(0, name.find('.')));
}

/// For a diagnostic on the keyword of a block that lacks it.
AssetSlot slotOfAbsentAsset(const schema::Scope& scope, language::Code code) {
  for (const schema::PropertySpec& row : scope.spec->properties) {
    const bool isLacking =
        (code == language::Code::NoMainScene && row.name == "mainScene") ||
        (code == language::Code::BadAudioEvent && row.name == "variants") ||
        (code == language::Code::Refused && row.required && !scope.block.attribute(row.name));
    if (isLacking && row.asset != schema::AssetKind::Unknown) {
      const auto setting =
          row.place == schema::Place::Field ? language::settingField : language::settingAttribute;
      return {row.asset, setting(scope.block.span(), std::string(row.name), ""), true, row.isList};
    }
  }
  return {};
}

AssetSlot slotOfWrittenAsset(const schema::Description& found) {
  const schema::PropertySpec* row = found.property;
  const syntax::Node value = found.pair.value();
  const bool isInPlace = row != nullptr && row->isList
                             ? std::ranges::count(syntax::listItems(value), found.token) > 0
                             : found.token == value;
  if (row == nullptr || !isInPlace || row->declares) {
    return {};
  }
  const syntax::Block parent =
      found.scopes.size() > 1 ? found.scopes[found.scopes.size() - 2].block : syntax::Block();
  const schema::AssetKind kind =
      project::wantedAsset(parent, found.scope().block, found.pair.name()).value_or(row->asset);
  return {kind,
          {.target = found.token.span()},
          row->required || row->name == "mainScene",
          false,
          lowerCased(syntax::wordValue(found.token))};
}

AssetSlot slotAt(const Origin& origin, const language::Diagnostic& diagnostic) {
  const language::Document& document = *origin.file.document();
  const schema::Description found =
      schema::describeAt(document.tree(), document.kind(), diagnostic.span.start + 1, origin.game->catalog());
  const schema::Scope& scope = found.scope();
  if (scope.spec == nullptr) {
    return {};
  }
  AssetSlot slot = diagnostic.span == scope.block.keyword().span() ? slotOfAbsentAsset(scope, diagnostic.code)
                                                                   : slotOfWrittenAsset(found);
  const bool isNamed =
      scope.spec->label == schema::LabelRole::DeclaresState || scope.spec->label == schema::LabelRole::Name;
  slot.subject = isNamed ? lowerCased(syntax::wordValue(scope.block.label()))
                         : stemInLowerCase(fileNameOf(origin.file.path()));
  return slot;
}

/// 2 if the written id is a slip for its own, 1 if it is named like what wants it, and otherwise 0.
int likelihoodOf(const project::Asset& asset, const AssetSlot& slot) {
  constexpr std::size_t mostSlips = 2;
  const std::string id = asset.id.text();
  language::NearestWord nearest(slot.written, mostSlips);
  nearest.consider(id);
  // The engine's own ids differ in a digit or two.
  if (nearest.best() && !asset.path.empty()) {
    return 2;
  }
  const bool isNamedAlike =
      !slot.subject.empty() && stemInLowerCase(asset.name()).find(slot.subject) != std::string::npos;
  return isNamedAlike && !asset.path.empty() ? 1 : 0;
}

/// The likeliest first. Among many it keeps only the likely ones, unless the place cannot do without.
std::vector<const project::Asset*> assetsFor(const Origin& origin, const AssetSlot& slot) {
  std::vector<std::pair<int, const project::Asset*>> ranked;
  for (const project::Asset& asset : origin.game->assets().all()) {
    const bool isOffered = asset.path.empty() ? slot.isNeeded : asset.path != origin.file.path();
    if (asset.kind == slot.kind && asset.certain && isOffered && asset.id.text() != slot.written) {
      ranked.emplace_back(asset.path.empty() ? -1 : likelihoodOf(asset, slot), &asset);
    }
  }
  std::ranges::stable_sort(ranked, std::greater(), &std::pair<int, const project::Asset*>::first);
  std::vector<const project::Asset*> assets;
  for (const auto& [likelihood, asset] : ranked) {
    if (assets.size() < maxCandidateFixes &&
        (likelihood > 0 || slot.isNeeded || ranked.size() <= maxCandidateFixes)) {
      assets.push_back(asset);
    }
  }
  return assets;
}

} // namespace

std::vector<language::Fix> assetCandidates(const Origin& origin, const language::Diagnostic& diagnostic) {
  const AssetSlot slot = origin.file.document() != nullptr ? slotAt(origin, diagnostic) : AssetSlot();
  std::vector<language::Fix> fixes;
  if (slot.kind == schema::AssetKind::Unknown) {
    return fixes;
  }
  for (const project::Asset* asset : assetsFor(origin, slot)) {
    language::Fix& fix = fixes.emplace_back(slot.fix);
    const std::string reference = asset->id.reference();
    fix.title = "Use " + asset->name();
    fix.text = slot.isList ? fmt::format("[{}]", reference) : reference;
  }
  return fixes;
}

std::vector<language::Fix> nameCandidates(Span span, const std::vector<std::string>& names) {
  if (names.size() > maxCandidateFixes) {
    return {};
  }
  std::vector<language::Fix> fixes;
  fixes.reserve(names.size());
  for (const std::string& name : names) {
    fixes.push_back({.title = "Use " + inQuotes(name), .target = span, .text = escapedName(name)});
  }
  return fixes;
}

std::vector<language::Fix> scriptCandidates(const project::Project& game, Span span) {
  std::vector<std::string> names;
  for (const project::KnownScript& script : game.scriptTable().all()) {
    names.push_back(script.fullName);
  }
  return nameCandidates(span, names);
}

} // namespace aetext::features
