#pragma once

// Ties the blocks, ids and keys that files write to the nodes of the world, in both directions.

#include "project/scenes/prefab_library.hpp"
#include "project/scenes/scene_ids.hpp"
#include "project/scenes/world.hpp"

#include <map>
#include <optional>
#include <span>
#include <string>
#include <tuple>
#include <unordered_map>
#include <vector>

namespace aetext::project {

class Project;

struct ReachedNodes {
  std::vector<NodeIndex> nodes;
  /// The scenes show every node that it can be.
  bool isComplete = false;
};

struct NameOverride {
  const SceneNode* instance = nullptr;
  const InstanceChange* change = nullptr;
};

/// Each table is made when it is first needed, and the world only for a `NodeIndex`. Blocks are those of the
/// facts in the index.
class NodeDirectory {
public:
  explicit NodeDirectory(const Project& project) : project_(project) {}
  NodeDirectory(const NodeDirectory&) = delete;

  /// Null unless it is a scene or a prefab that the engine scans.
  const SceneIds* idsOf(const std::string& path) const;
  /// What `node("id")` means in that file. Inside the block `instance`, the ids of its prefab come first.
  NodeAddress find(const std::string& path, const std::string& id, const SceneNode* instance = nullptr) const;

  const std::string& pathOf(const SceneNode& block) const;
  /// The block that a key leads to, in the prefab or in one within it; or without a key the block itself.
  const SceneNode* blockAt(const NodeAddress& address) const;
  /// The block, and for an instance its prefab's root, and so on to the block that writes the node.
  std::vector<const SceneNode*> rootChainOf(const SceneNode& block) const;
  /// As it is in the address's file. Empty if there is no such node, or a prefab on the way is missing.
  std::string_view nameAt(const NodeAddress& address) const;

  /// What it becomes, wherever its file is placed.
  std::vector<NodeIndex> nodesAt(const NodeAddress& address) const;
  /// What it is in its own file; `noNode` if it is removed or not there.
  NodeIndex homeNodeAt(const NodeAddress& address) const;
  /// Those of all files.
  const std::vector<NameOverride>& nameOverrides() const;

  /// Where `path` leads from the nodes that have a script of one of these names or, if there are `fields`,
  /// from the nodes that scenes give to that script's field of one of those names.
  const ReachedNodes& reach(const std::vector<std::string>& scripts, const std::vector<std::string>& fields,
                            const std::string& path) const;

private:
  struct Blocks {
    std::unordered_map<const SceneNode*, const std::string*> paths;
    std::vector<NameOverride> nameOverrides;
  };
  using Copies = std::unordered_map<const SceneNode*, std::vector<NodeIndex>>;
  using Homes = std::unordered_map<const SceneNode*, NodeIndex>;
  using ReachKey = std::tuple<std::vector<std::string>, std::vector<std::string>, std::string>;

  PrefabLibrary& library() const;
  const Blocks& blocks() const;
  const Copies& copies() const;
  const Homes& homesIn(const std::string& path) const;
  const SceneNode* rootOf(const SceneNode& instance) const;
  std::optional<NodeRoute> routeOf(const NodeAddress& address) const;
  std::string_view nameBelow(const SceneNode& block, std::span<const SceneNode* const> route) const;
  NodeIndex descend(NodeIndex node, const NodeRoute& route) const;
  ReachedNodes hostsOf(std::span<const std::string> scripts) const;
  ReachedNodes valuesOf(std::span<const std::string> scripts, std::span<const std::string> fields) const;

  const Project& project_;
  mutable std::optional<PrefabLibrary> library_;
  mutable std::optional<Blocks> blocks_;
  mutable std::optional<Copies> copies_;
  mutable std::unordered_map<std::string, Homes> homes_;
  mutable std::map<ReachKey, ReachedNodes> reached_;
};

} // namespace aetext::project
