#pragma once

// What can be told of prefabs as they are written, before any is expanded.

#include "project/assets/asset_table.hpp"

#include <deque>
#include <optional>
#include <unordered_map>
#include <vector>

namespace aetext::project {

/// The engine leaves an instance empty that is nested deeper.
inline constexpr unsigned maxInstanceDepth = 8;

/// The nodes on the way down from a prefab's root, each by the block that writes it.
using NodeRoute = std::vector<const SceneNode*>;

/// It goes by the file's name, as a prefab's root may also be `scene`.
inline bool isPrefabFile(const FileIndex::Entry& file) {
  return schema::fileKindOf(file.first) == schema::FileKind::Prefab;
}

/// The nodes that one prefab writes, by their keys.
struct PrefabKeys {
  struct Written {
    const SceneNode* node;
    /// Null for the root.
    const Written* parent;
    /// Set if `parent` is an instance that adds it below one of its prefab's nodes.
    const InstanceChange* addedBy;
  };

  std::deque<Written> written;
  std::unordered_map<std::string, const Written*> byKey;
};

class PrefabLibrary {
public:
  using File = FileIndex::Entry;

  PrefabLibrary(const FileIndex& index, const AssetTable& assets) : index_(index), assets_(assets) {}

  /// Null unless it is a prefab with a node.
  const File* find(AssetId id);
  /// Whether `prefab`, of which `holder` has an instance, holds `holder` in turn, however deep.
  bool leadsBack(const File& prefab, const File& holder);
  /// The way to the node that an instance's change names by `key`.
  std::optional<NodeRoute> routeTo(const File& prefab, std::string_view key);

private:
  using Written = PrefabKeys::Written;
  /// Prefabs that hold each other have the same number.
  using Rings = std::unordered_map<const File*, std::size_t>;

  Rings findRings();
  bool appendRoute(const File* prefab, std::string_view key, unsigned depth, NodeRoute& route);
  bool appendRoute(const Written& written, unsigned depth, NodeRoute& route);

  const FileIndex& index_;
  const AssetTable& assets_;
  std::unordered_map<AssetId, const File*> prefabs_;
  std::optional<Rings> rings_;
};

} // namespace aetext::project
