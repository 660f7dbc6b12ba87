#pragma once

// Every node of a project's scenes and prefabs, with instances expanded and their changes applied. Instances
// share the nodes that they do not change, so one node may stand in many places, below many parents.

#include "project/assets/asset_table.hpp"

#include <limits>
#include <map>
#include <span>
#include <unordered_map>

namespace aetext::project {

using NodeIndex = std::uint32_t;
inline constexpr NodeIndex noNode = std::numeric_limits<NodeIndex>::max();

struct WorldChild {
  /// What a path calls it: its node's name, with a number if an earlier sibling has that.
  std::string name = {};
  NodeIndex node = noNode;
  /// The block that puts it here. For the root of an instance, that is the instance.
  const SceneNode* written = nullptr;
};

/// Each file has a nameless one above its top nodes.
struct WorldNode {
  std::string name;
  std::vector<WorldChild> children;
  std::vector<Component> components;
  bool is3d = false;
  /// Its name, components and children may be other than we think: its prefab is missing, its file is
  /// damaged, or it stands for wherever a prefab is placed.
  bool uncertain = false;
  /// Where it is written.
  const std::string* path = nullptr;
  /// Null for a nameless one.
  const SceneNode* written = nullptr;
  /// In the order in which they apply. They leave out where an instance's root is placed.
  std::vector<const InstanceChange*> overrides = {};

  Span span() const { return written != nullptr ? written->span : Span(); }
  /// By its full, former or short name; a project's own component beats the engine's.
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
  /// It stays within a prefab that scenes or other prefabs place, and each of their instances changes it.
  bool isTemplate = false;
};

class World {
public:
  World(const FileIndex& index, const AssetTable& assets);
  World(const World&) = delete;
  World& operator=(const World&) = delete;

  const WorldNode& operator[](NodeIndex node) const { return nodes_[node]; }

  NodeIndex indexOf(const WorldNode& node) const { return static_cast<NodeIndex>(&node - nodes_.data()); }
  /// How many children all nodes have, which is the work of making it.
  std::size_t size() const { return childByName_.size(); }

  /// The nameless node of each file.
  const std::vector<NodeIndex>& roots() const { return roots_; }
  const std::vector<NodeIndex>& parentsOf(NodeIndex node) const { return placings_[node].parents; }
  /// As in `PathEnd`.
  bool isTemplate(NodeIndex node) const { return placings_[node].isTemplate; }
  /// By `WorldChild::name`; `noNode` if there is none.
  NodeIndex childOf(NodeIndex parent, std::string_view name) const;

  /// Where the path leads from each of these nodes. One that climbs may lead on from several parents.
  std::vector<PathEnd> follow(std::span<const NodeIndex> starts, std::string_view path) const;
  /// The same text for all paths that lead to one place from the first place of `start`.
  std::string placeOf(NodeIndex start, std::string_view path) const;
  /// Equal for nodes that are alike in all but their own names and where they are written, down to the
  /// leaves.
  std::size_t likenessOf(NodeIndex node) const;

  /// The nodes whose Animator has that controller, or whose AnimationPlayer has that clip.
  std::span<const NodeIndex> playersOf(AssetId id) const;
  /// The controllers that some Animator has.
  const std::vector<AssetId>& controllers() const { return controllers_; }
  /// For each script's full name, the nodes that have it.
  const std::map<std::string, std::vector<NodeIndex>, std::less<>>& scriptHosts() const {
    return scriptHosts_;
  }
  /// The first instance that is uncertain because there were too many changes to apply; else `noNode`.
  NodeIndex gaveUpAt() const { return gaveUpAt_; }

private:
  struct Placing {
    std::vector<NodeIndex> parents;
    /// Its name below the first of them.
    std::string_view firstName;
    bool isRegistered = false;
    bool isTemplate = false;
    bool hasUncertainChild = false;
  };
  using ChildKey = std::pair<NodeIndex, std::string_view>;
  struct ChildKeyHash {
    std::size_t operator()(const ChildKey& key) const {
      return std::hash<std::string_view>()(key.second) + key.first;
    }
  };

  void registerTree(NodeIndex root, bool isTemplate);
  void registerChildren(NodeIndex parent);
  void registerComponents(NodeIndex node);
  std::vector<NodeIndex> rootsAbove(std::span<const NodeIndex> starts) const;

  std::vector<WorldNode> nodes_;
  std::vector<NodeIndex> roots_;
  std::vector<Placing> placings_;
  std::unordered_map<ChildKey, NodeIndex, ChildKeyHash> childByName_;
  std::unordered_map<AssetId, std::vector<NodeIndex>> players_;
  std::vector<AssetId> controllers_;
  std::map<std::string, std::vector<NodeIndex>, std::less<>> scriptHosts_;
  NodeIndex gaveUpAt_ = noNode;
  /// Worked out when asked for; 0 until then.
  mutable std::vector<std::size_t> likenesses_;
  mutable std::unordered_map<std::string, std::size_t> likenessByDescription_;
};

} // namespace aetext::project
