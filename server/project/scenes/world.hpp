#pragma once

// Every node of a project's scenes and prefabs, with instances expanded and their changes applied.

#include "project/asset_table.hpp"

#include <limits>

namespace aetext::project {

using NodeIndex = std::uint32_t;
inline constexpr NodeIndex noNode = std::numeric_limits<NodeIndex>::max();

struct WorldNode {
  /// Unique among its siblings.
  std::string name;
  /// Each file has a nameless root above its top nodes, whose parent is `noNode`.
  NodeIndex parent = noNode;
  std::vector<NodeIndex> children;
  std::vector<Component> components;
  bool is3d = false;
  /// Its name, components and children may be other than we think: its prefab is missing, its file is
  /// damaged, or it stands for wherever a prefab is placed.
  bool uncertain = false;
  /// It is part of a prefab that scenes or other prefabs place, so it may never exist in this form.
  bool isTemplate = false;
  /// Where it is written.
  const std::string* path = nullptr;
  Span span;

  /// By its full or short name; a project's own component beats the engine's.
  const Component* component(std::string_view wanted) const;
};

/// Where a node path leads.
struct PathEnd {
  /// `noNode` if it leads nowhere that we know.
  NodeIndex node = noNode;
  bool surelyMissing = false;
  /// For a path that fails: the node that lacks the next child, and where that name is in the path.
  NodeIndex lastFound = noNode;
  Span failedStep;
};

class World {
public:
  World(const FileIndex& index, const AssetTable& assets);

  const WorldNode& operator[](NodeIndex node) const { return nodes_[node]; }
  PathEnd follow(NodeIndex from, std::string_view path) const;

  /// The nodes whose Animator has that controller, or whose AnimationPlayer has that clip.
  std::span<const NodeIndex> playersOf(AssetId id) const;
  /// The controllers that some Animator has.
  const std::vector<AssetId>& controllers() const { return controllers_; }
  /// For each script's full name, the nodes that have it.
  const std::map<std::string, std::vector<NodeIndex>, std::less<>>& scriptHosts() const {
    return scriptHosts_;
  }

private:
  void registerTree(NodeIndex root, bool isTemplate);
  void nameChildren(NodeIndex parent);
  void registerComponents(NodeIndex node);

  std::vector<WorldNode> nodes_;
  std::map<std::pair<NodeIndex, std::string>, NodeIndex> childByName_;
  /// The nodes with a child whose name is not known.
  std::set<NodeIndex> withUncertainChild_;
  std::unordered_map<AssetId, std::vector<NodeIndex>> players_;
  std::vector<AssetId> controllers_;
  std::map<std::string, std::vector<NodeIndex>, std::less<>> scriptHosts_;
};

} // namespace aetext::project
