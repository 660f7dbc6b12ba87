#pragma once

#include "project/index/file_index.hpp"

#include <deque>
#include <span>
#include <unordered_map>

namespace aetext::project {

/// A file or folder whose ids are not known.
struct UnreadSource {
  /// Of the assets that it may hold.
  schema::AssetKind kind = schema::AssetKind::Unknown;
  std::string path;
  bool isLfsPointer = false;
};

/// The ids of one project.
class AssetTable {
public:
  /// From the engine's own assets and every `.meta` of the index.
  explicit AssetTable(const FileIndex& index);
  AssetTable(const AssetTable&) = delete;

  /// Of several with one id, the one that keeps it: the one that was known first, as in the engine. Among
  /// those found together, it is the first that the engine scans, unless that is named like a copy.
  const Asset* find(AssetId id) const;
  /// Whether only the order of the scan tells which of several keeps the id.
  bool isKeptByChance(AssetId id) const;
  /// The asset that a whole file stands for.
  const Asset* ofFile(std::string_view path) const;
  bool hasSharedIds() const { return !shared_.empty(); }
  /// The first few, one for each `.meta`, from the one that keeps it. Empty unless several files have the id.
  std::span<const Asset* const> sharing(AssetId id) const;
  const std::deque<Asset>& all() const { return all_; }
  /// The first that may hold an asset of that kind, or null.
  const UnreadSource* unreadSourceOf(schema::AssetKind wanted) const;
  /// The file that would have the id if the engine looked where it lies. Empty if there is none.
  std::string_view passedOverFile(AssetId id) const;

private:
  void addAssetsOf(const FileIndex::Entry& meta);
  void addArtParts(const FileIndex::Entry& meta, const MetaFacts& ids);
  void add(Asset asset);
  void addUnread(UnreadSource source);
  void addPassedOver();

  const FileIndex& index_;
  std::deque<Asset> all_;
  std::unordered_map<AssetId, const Asset*> byId_;
  std::unordered_map<std::string_view, const Asset*> byPath_;
  std::unordered_map<AssetId, std::vector<const Asset*>> shared_;
  /// At most one for each kind.
  std::vector<UnreadSource> unread_;
  std::unordered_map<AssetId, std::string> passedOver_;
};

} // namespace aetext::project
