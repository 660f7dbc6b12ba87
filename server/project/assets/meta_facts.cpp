#include "project/assets/meta_facts.hpp"

#include "language/formats/block_rules.hpp"
#include "language/formats/texture_roles.hpp"

#include <aetext/parser/literals.hpp>

#include <algorithm>
#include <utility>

namespace aetext::project {
namespace {

std::optional<MetaEntry> readMetaEntry(syntax::Block block, syntax::Node id) {
  std::string buffer;
  const auto parsed = AssetId::parse(syntax::wordValue(id, buffer));
  if (!parsed || parsed->isNone()) {
    return std::nullopt;
  }
  MetaEntry entry{*parsed, syntax::wordSpan(id)};
  const syntax::Pair pivot = block.attribute("pivot") ? block.attribute("pivot") : block.field("pivot");
  const std::vector<syntax::Node> lanes = syntax::listItems(pivot.value());
  for (std::size_t lane = 0; lanes.size() == entry.pivot.size() && lane < lanes.size(); ++lane) {
    entry.pivot[lane] = language::toFloat32(syntax::numberValue(lanes[lane]).value_or(0));
  }
  return entry;
}

std::optional<CellRect> readCell(syntax::Node list) {
  const std::vector<syntax::Node> items = syntax::listItems(list);
  CellRect cell{};
  if (items.size() != cell.size()) {
    return std::nullopt;
  }
  for (std::size_t index = 0; index < cell.size(); ++index) {
    constexpr double limit = 1 << 30;
    cell[index] = static_cast<int>(std::clamp(syntax::numberValue(items[index]).value_or(0), -limit, limit));
  }
  return cell;
}

void readChannel(syntax::Block settings, std::string_view channel, MetaFacts& facts) {
  const syntax::Pair own = syntax::lastPairNamed(settings, channel);
  if (const auto map = language::assetValue(own.value())) {
    facts.channels.push_back(
        {channel, facts.entries.front().id, {}, *map, syntax::wordSpan(own.value()), own.span()});
  }
  const std::vector<syntax::Node> items =
      syntax::listItems(syntax::lastPairNamed(settings, std::string(channel) + "_frames").value());
  for (std::size_t index = 0; index < items.size(); ++index) {
    const syntax::Node albedo = syntax::lastPairNamed(items[index], "albedo").value();
    const syntax::Node map = syntax::lastPairNamed(items[index], channel).value();
    const auto albedoId = language::assetValue(albedo);
    if (const auto mapId = language::assetValue(map); albedoId && mapId) {
      facts.channels.push_back({channel, *albedoId, syntax::wordSpan(albedo), *mapId, syntax::wordSpan(map),
                                language::spanWithComma(items, index), true});
    }
  }
}

void readTextureSettings(syntax::Block settings, MetaFacts& facts) {
  facts.role = language::roleInSettings(settings);
  facts.generatesNormal =
      syntax::boolValue(syntax::lastPairNamed(settings, "generate_normal").value()) == true;
  if (const syntax::Pair space = syntax::lastPairNamed(settings, "colorspace");
      syntax::wordValue(space.value()) == "srgb") {
    facts.srgb = space.span();
  }
  for (const std::string_view channel : {"normal", "height", "emission"}) {
    readChannel(settings, channel, facts);
  }
}

} // namespace

MetaFacts readMeta(syntax::Block root) {
  const auto own = readMetaEntry(root, root.field("id").value());
  if (!own) {
    return {};
  }
  MetaFacts facts{{*own}, syntax::wordValue(root.field("importer").value()) == "texture"};
  bool hasSettings = false;
  for (const syntax::Node member : root.body()) {
    const syntax::Block block(member);
    if (auto entry =
            block.name() == "sub" ? readMetaEntry(block, block.attribute("id").value()) : std::nullopt) {
      entry->part = syntax::wordValue(block.label());
      entry->cell = readCell(block.attribute("rect").value());
      entry->cellSpan = block.attribute("rect").value().span();
      facts.entries.push_back(std::move(*entry));
    } else if (block.name() == "settings" && facts.isTexture && !std::exchange(hasSettings, true)) {
      readTextureSettings(block, facts);
    }
  }
  return facts;
}

} // namespace aetext::project
