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
};

/// In the order of the text.
std::vector<AssetUse> assetUses(const language::Document& document);

/// What kind of asset belongs in the pair of that name, in `block`, in `parent`. Empty unless one surely
/// does.
std::optional<schema::AssetKind> wantedAsset(syntax::Block parent, syntax::Block block,
                                             std::string_view pairName);

} // namespace aetext::project
