#pragma once

// What the index keeps of a `.meta`.

#include "language/diagnostic.hpp"
#include "project/assets/assets.hpp"

#include <aetext/parser/tree.hpp>

namespace aetext::project {

struct MetaEntry {
  AssetId id;
  Span idSpan;
  /// A `sub` block's name.
  std::string part;
  std::optional<CellRect> cell;
  Span cellSpan = {};
  /// A cell does not inherit it.
  std::array<float, 2> pivot = {0.5F, 0.5F};
};

/// An image's normal, height or emission map.
struct ChannelUse {
  std::string_view channel;
  /// The image, or the cell of it, that the map is for.
  AssetId albedo;
  Span albedoSpan;
  AssetId map;
  Span mapSpan;
  /// With its comma, if it is an item of a list.
  Span whole;
  bool isItem = false;
};

struct MetaFacts {
  /// The file's own id first, then its parts. Empty if it has no id, for then the engine skips the asset.
  std::vector<MetaEntry> entries;
  bool isTexture = false;
  bool generatesNormal = false;
  /// Empty if it follows from the image's name.
  std::string role = {};
  /// Of `colorspace=srgb`.
  std::optional<Span> srgb = {};
  std::vector<ChannelUse> channels = {};
};

MetaFacts readMeta(syntax::Block root);

} // namespace aetext::project
