#pragma once

// The candidates that are found by name and written as an id. Those of nodes are in `nodes.hpp`.

#include "features/completion/site.hpp"

namespace aetext::features {

/// `Unknown` if any asset will do, and empty if none belongs there.
std::optional<schema::AssetKind> assetKindAt(const Cursor& cursor);
bool wantsNodeId(const Cursor& cursor);
bool wantsNodeKey(const Cursor& cursor);

/// What to search for. Inside a whole id, that is only what has been typed into it, and not its digits.
std::string nameTypedForId(const Text& text, const Cursor& cursor);

/// The site must be in a project.
void offerAssets(const CompletionSite& site, schema::AssetKind wanted);
/// For a new node, asset or cell.
void offerFreshId(const CompletionSite& site);

} // namespace aetext::features
