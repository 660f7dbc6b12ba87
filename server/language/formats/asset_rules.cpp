#include "base/strings.hpp"
#include "language/formats/block_rules.hpp"
#include "language/formats/texture_roles.hpp"
#include "language/formats/unlisted_names.hpp"
#include "language/values.hpp"
#include "schema/components.hpp"
#include "schema/formats.hpp"
#include "schema/scopes.hpp"

#include <fmt/format.h>

#include <aetext/parser/literals.hpp>

#include <algorithm>
#include <cmath>
#include <set>

namespace aetext::language {
namespace {

using schema::BlockType;
using schema::CheckedBlock;
using syntax::Block;
using syntax::Kind;
using syntax::Node;
using syntax::Pair;

/// The import refuses what is `Refused`. The rest only the engine's texture validation calls an error.
void reportSetting(Pair pair, Code code, std::string_view problem, Findings& findings) {
  const std::string_view outcome =
      code == Code::Refused ? "the import fails" : "the engine's validation fails";
  findings.add(code, pair.span(), fmt::format("{}, so {}.", problem, outcome))
      .fixes.push_back(removal(pair.span(), pair.name(), Intent::Guessed));
}

void checkTextureSettings(const CheckedBlock& settings, Findings& findings) {
  const auto isOn = [&](std::string_view name) { return syntax::boolValue(settings.value(name)) == true; };
  const bool hasAtlas = !syntax::wordValue(settings.value("atlas")).empty();
  const std::string role = roleInSettings(settings.block());
  const bool knowsRole = settings.spec().property("role")->findChoice(role).has_value();
  if (isOn("rotate")) {
    reportSetting(settings.pair("rotate"), Code::Refused, "`rotate` must stay false", findings);
  }
  if (isOn("trim") && !hasAtlas) {
    reportSetting(settings.pair("trim"), Code::Refused, "`trim` needs an `atlas`", findings);
  }
  if (isOn("mips") && hasAtlas) {
    reportSetting(settings.pair("mips"), Code::Refused, "An image in an atlas can have no `mips`", findings);
  }
  if (syntax::wordValue(settings.value("colorspace")) == "srgb" && knowsRole && role != "color" &&
      role != "emission-rgb") {
    reportSetting(settings.pair("colorspace"), Code::Refused,
                  fmt::format("An image of the role `{}` cannot be sRGB", role), findings);
  }
  if (isOn("generate_normal") && role != "height" && (knowsRole || role.empty())) {
    reportSetting(settings.pair("generate_normal"), Code::BadTexture,
                  "`generate_normal` needs the role `height`", findings);
  }
}

class CellChecks {
public:
  CellChecks(Node ownId, Findings& findings) : findings_(findings) { checkId(ownId); }

  void check(Block cell) {
    checkId(cell.attribute("id").value());
    const std::string name = syntax::wordValue(cell.label());
    if (name.find_first_of("#/\\\r\n") != std::string::npos) {
      report(cell.label(), "A cell's name may hold no `#`, `/`, `\\` or line break")
          .fixes.push_back(renaming(cell));
    } else if (!name.empty() && !names_.insert(name).second) {
      report(cell.label(), "An earlier cell has this name").fixes.push_back(renaming(cell));
    }
    const Node rect = cell.attribute("rect").value();
    if (!rect && !cell.damaged() && !cell.field("rect") && !name.empty()) {
      report(cell.keyword(), "Without a `rect` this cell is empty")
          .fixes.push_back(removal(cell.span(), "the cell", Intent::Guessed));
    }
    const std::vector<Node> lanes = syntax::listItems(rect);
    for (std::size_t lane = 0; lanes.size() == 4 && lane < lanes.size(); ++lane) {
      const int least = lane < 2 ? 0 : 1;
      if (syntax::numberValue(lanes[lane]).value_or(least) < least) {
        report(lanes[lane], lane < 2 ? "This cell starts outside the image" : "This cell is empty")
            .fixes.push_back(replacement(lanes[lane].span(), std::to_string(least), Intent::Guessed));
      }
    }
  }

private:
  Diagnostic& report(Node node, std::string_view problem) {
    return findings_.add(Code::BadTexture, node.span(),
                         fmt::format("{}, so the engine's validation fails.", problem));
  }

  Fix renaming(Block cell) const {
    std::string name = syntax::wordValue(cell.label());
    std::erase_if(name,
                  [](char letter) { return std::string_view("#/\\\r\n").find(letter) != std::string::npos; });
    name += names_.contains(name) || name.empty() ? fmt::format("_{}", names_.size()) : "";
    return replacement(cell.label().span(), syntax::quote(name), Intent::Guessed);
  }

  void checkId(Node value) {
    const std::optional<AssetId> id = AssetId::parse(syntax::wordValue(value));
    if (id && (id->isNone() || !ids_.insert(*id).second)) {
      report(value, id->isNone() ? "An id of zeros means none" : "This file has given out this id already")
          .fixes.push_back(renewingId(value.span()));
    }
  }

  Findings& findings_;
  std::set<AssetId> ids_;
  std::set<std::string> names_;
};

void checkTextureCells(const CheckedBlock& meta, Findings& findings) {
  if (syntax::wordValue(meta.value("importer")) != "texture") {
    return;
  }
  CellChecks cells(meta.value("id"), findings);
  const auto settings = std::ranges::find(meta.blocks(), "settings", &Block::name);
  const Pair atlas = settings != meta.blocks().end() ? syntax::lastPairNamed(*settings, "atlas") : Pair();
  bool hasCells = false;
  for (const Block block : meta.blocks()) {
    if (block.name() == "sub") {
      cells.check(block);
      hasCells = true;
    }
  }
  if (hasCells && !syntax::wordValue(atlas.value()).empty()) {
    reportSetting(atlas, Code::Refused, "An image with cells cannot go into an atlas", findings);
  }
}

/// Only a near miss is reported, as the engine has importers that we do not list.
void checkImporterName(Node importer, Findings& findings) {
  KnownNames known;
  for (const schema::Format& format : schema::formats()) {
    known.push_back(format.importer);
  }
  const std::string name = syntax::wordValue(importer);
  if (const auto meant = nearMiss(name, known);
      !name.empty() && meant && meant != name && syntax::isLegible(importer)) {
    reportUnlisted({syntax::wordSpan(importer), fmt::format("importer `{}`", excerpt(name)),
                    "aetext does not check the settings and cells below"},
                   name, meant, findings);
  }
}

struct Extent {
  std::size_t items = 0;
  std::size_t depth = 0;
};

/// Counts blocks, pairs and the items of lists, and the levels of brackets.
Extent extentOf(Node node) {
  Extent extent{.items = Block(node) || Pair(node) ? 1 : syntax::listItems(node).size()};
  for (const Node child : node.children()) {
    const Extent inner = child.isToken() ? Extent() : extentOf(child);
    extent = {extent.items + inner.items, std::max(extent.depth, inner.depth)};
  }
  extent.depth += node.is(Kind::Block) || node.is(Kind::List) || node.is(Kind::Struct) ? 1 : 0;
  return extent;
}

void checkMaterialHead(const CheckedBlock& material, Findings& findings) {
  constexpr std::size_t longestKeyword = 32;
  if (const Node version = material.value("version");
      version.is(Kind::Float) && syntax::numberValue(version) == 1.0) {
    reportRefusal(findings, version.span(), "`version` must be written as 1")
        .fixes.push_back(replacement(version.span(), "1", Intent::Kept));
  }
  if (const Node shader = material.value("shader"); assetValue(shader) == AssetId()) {
    reportRefusal(findings, shader.span(), "A material needs a shader, and an id of zeros means none");
  }
  const Node keywords = material.value("variants");
  for (const Node keyword : syntax::listItems(keywords)) {
    checkIdentifier(keyword, "a keyword", findings);
    if (syntax::wordValue(keyword).size() > longestKeyword && findings.wants(Code::Refused)) {
      reportRefusal(findings, keyword.span(), "A keyword has at most 32 characters")
          .fixes.push_back(removingItem(keywords, keyword));
    }
  }
  checkDistinctItems(keywords, findings);
}

/// What holds whatever the shader is.
void checkParamValue(Pair param, Node value, Findings& findings) {
  for (const Node item : syntax::listItems(value)) {
    checkParamValue(param, item, findings);
  }
  const bool isBadId =
      syntax::referenceType(value) == "asset" && !assetValue(value) && syntax::isLegible(value);
  if (isBadId || std::isinf(toFloat32(syntax::numberValue(value).value_or(0)))) {
    reportRefusal(findings, value.span(),
                  isBadId ? "An id has 32 hex digits" : "This number does not fit in 32 bits")
        .fixes.push_back(removal(param.span(), excerpt(param.name()), Intent::Guessed));
  }
}

void checkDataType(Node type, Findings& findings) {
  const std::string name = syntax::wordValue(type);
  if (!type.is(Kind::String) || !syntax::isLegible(type)) {
    return;
  }
  if (name.empty()) {
    Diagnostic& diagnostic = reportRefusal(findings, type.span(), "The `type` is empty");
    for (const schema::BlockSpec& known : schema::builtInDataTypes()) {
      diagnostic.fixes.push_back(replacement(type.span(), syntax::quote(known.variant), Intent::Guessed));
    }
  } else if (schema::variantNamed(schema::blockSpec(BlockType::Data), name) == nullptr) {
    reportUnlisted(
        {syntax::wordSpan(type), fmt::format("data type `{}`", excerpt(name)), "the file cannot be loaded"},
        name, nearMiss(name, namesOfVariants(schema::builtInDataTypes())), findings);
  }
}

void checkAudioEvent(const CheckedBlock& event, Findings& findings) {
  if (event.spec().variant != "audio.AudioEvent" || event.damaged() || event.block().attribute("base")) {
    return;
  }
  const auto isSound = [](Node item) { return AssetId::parse(syntax::wordValue(item)) != AssetId(); };
  const bool isMisshapen = !event.surelyLacks("variants") && !event.value("variants").is(Kind::List);
  if (!isMisshapen && std::ranges::none_of(syntax::listItems(event.value("variants")), isSound)) {
    findings.add(Code::BadAudioEvent, event.block().keyword().span(),
                 "This audio event has no sound in `variants`, so the engine's check fails.");
  }
  const auto distance = [&](std::string_view name) {
    return event.pair(name) ? syntax::numberValue(event.value(name)).value_or(0)
                            : syntax::parseNumber(event.spec().property(name)->fallback).value_or(0);
  };
  if (syntax::boolValue(event.value("spatial")) == true &&
      distance("maxDistance") <= distance("minDistance")) {
    const Pair culprit = event.pair(event.pair("maxDistance") ? "maxDistance" : "minDistance");
    findings
        .add(Code::BadAudioEvent, culprit.span(),
             "`maxDistance` must be above `minDistance` for a spatial sound, so the engine's check fails.")
        .fixes.push_back(settingField(event.block().span(), "maxDistance",
                                      syntax::formatNumber(distance("minDistance") + 1)));
  }
}

} // namespace

void checkMaterialSize(const syntax::Tree& tree, Findings& findings) {
  constexpr std::size_t mostBytes = std::size_t{2} << 20;
  constexpr Extent most{.items = 8192, .depth = 32};
  const Extent extent = extentOf(tree.root());
  const Span span = tree.root().keyword().span();
  if (tree.text().size() > mostBytes) {
    reportRefusal(findings, span, "This material is larger than 2 MiB");
  } else if (extent.items > most.items) {
    reportRefusal(findings, span, "This material has more than 8192 items");
  } else if (extent.depth > most.depth) {
    reportRefusal(findings, span, "This material is nested more than 32 levels deep");
  }
}

void checkAssetBlock(const CheckedBlock& checked, Findings& findings) {
  const schema::BlockSpec& spec = checked.spec();
  if (spec.type == BlockType::Meta) {
    checkImporterName(checked.value("importer"), findings);
    checkTextureCells(checked, findings);
  } else if (spec.type == BlockType::ImportSettings && spec.variant == "texture" && !checked.damaged()) {
    checkTextureSettings(checked, findings);
  } else if (spec.type == BlockType::ImportSettings && spec.variant == "audio") {
    if (const Pair edit = checked.block().field("audioEdit")) {
      reportSetting(edit, Code::Refused, "The engine cannot apply an `audioEdit`", findings);
    }
  } else if (spec.type == BlockType::Material) {
    checkMaterialHead(checked, findings);
  } else if (spec.type == BlockType::MaterialParams) {
    for (const Node member : checked.block().body()) {
      checkParamValue(Pair(member), Pair(member).value(), findings);
    }
  } else if (spec.type == BlockType::Data || spec.type == BlockType::Table || spec.type == BlockType::Row) {
    checkDataType(spec.isRoot ? checked.value("type") : Node(), findings);
    checkAudioEvent(checked, findings);
  }
}

} // namespace aetext::language
