#pragma once

#include "language/document.hpp"
#include "project/assets/assets.hpp"

namespace aetext::project {

/// One `asset("…")` whose id is well formed and not none.
struct AssetUse {
  AssetId id;
  /// The id's digits.
  Span span;
  /// Of the word `asset`.
  Offset start = 0;
  schema::AssetKind wanted = schema::AssetKind::Unknown;
  /// The starts of the blocks whose heads decide what is wanted: its own, and for a key its track.
  Offset blockStart = 0;
  Offset outerStart = 0;

  friend bool operator==(const AssetUse&, const AssetUse&) = default;
};

/// In the order of the text.
std::vector<AssetUse> assetUses(const language::Document& document);
/// Looks again only at what an edit of a scene, a prefab or a clip has reached.
void updateAssetUses(std::vector<AssetUse>& uses, const syntax::Tree& tree, language::Rewrite rewrite);

/// What kind of asset belongs in the pair of that name, in `block`, in `parent`. Empty unless one surely
/// does.
std::optional<schema::AssetKind> wantedAsset(syntax::Block parent, syntax::Block block,
                                             std::string_view pairName);

} // namespace aetext::project
