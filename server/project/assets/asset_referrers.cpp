#include "project/assets/asset_referrers.hpp"

#include <algorithm>

namespace aetext::project {

const AssetReferrers::Table& AssetReferrers::tableOf(const FileIndex& index, FileRole role) {
  Table& table = tables_[static_cast<std::size_t>(role)];
  const std::uint64_t revision = index.revisionWithMoves(role);
  if (table.revision == revision) {
    return table;
  }
  table = {revision, {}, true};
  for (const auto& [path, file] : index.files()) {
    if (file.role() != role) {
      continue;
    }
    table.isWhole = table.isWhole && file.facts().isWhole();
    for (const AssetUse& use : file.facts().assetUses) {
      Place& first = table.places.try_emplace(use.id, Place{&path, use.span}).first->second;
      if (first.path != &path && path < *first.path) {
        first = {&path, use.span};
      }
    }
  }
  return table;
}

std::optional<AssetReferrers::Place> AssetReferrers::find(const FileIndex& index, AssetId id) {
  for (const FileRole role : referringRoles) {
    const Table& table = tableOf(index, role);
    if (const auto found = table.places.find(id); found != table.places.end()) {
      return found->second;
    }
  }
  return std::nullopt;
}

bool AssetReferrers::mayMissAny(const FileIndex& index) {
  return !index.unreadableFolders().empty() ||
         std::ranges::any_of(referringRoles, [&](FileRole role) { return !tableOf(index, role).isWhole; });
}

} // namespace aetext::project
