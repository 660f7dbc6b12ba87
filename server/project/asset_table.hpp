#pragma once

#include "project/file_index.hpp"

#include <deque>
#include <span>
#include <unordered_map>

namespace aetext::project {

/// The ids of one project.
class AssetTable {
public:
  /// From the engine's own assets and every `.meta` of the index.
  explicit AssetTable(const FileIndex& index);
  AssetTable(const AssetTable&) = delete;

  /// Of several with one id, the one that the engine scans first.
  const Asset* find(AssetId id) const;
  /// The asset that a whole file stands for.
  const Asset* ofFile(std::string_view path) const;
  bool hasSharedIds() const { return !shared_.empty(); }
  /// The first few, one for each `.meta`. Empty unless several files have the id.
  std::span<const Asset* const> sharing(AssetId id) const;
  const std::deque<Asset>& all() const { return all_; }
  /// Whether no asset that could be of that kind has the id.
  bool surelyLacks(AssetId id, AssetKind wanted) const;

private:
  void addAssetsOf(const FileIndex::Entry& meta, const FileIndex& index);
  void addArtParts(const FileIndex::Entry& meta, const MetaFacts& ids, const FileIndex& index);
  void add(Asset asset);
  /// Notes that a file which cannot be read may hold ids of that kind.
  void addDoubt(AssetKind kind) { doubts_ |= 1U << static_cast<unsigned>(kind); }

  std::deque<Asset> all_;
  std::unordered_map<AssetId, const Asset*> byId_;
  std::unordered_map<std::string_view, const Asset*> byPath_;
  std::unordered_map<AssetId, std::vector<const Asset*>> shared_;
  unsigned doubts_ = 0;
};

} // namespace aetext::project
