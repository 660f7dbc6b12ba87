#pragma once

// What an instance finds in its prefab. It expands nothing, and reads a file again only when that file
// changes, so a keystroke in a scene costs nothing here. `PrefabLibrary` tells which block a key leads to;
// this tells what the entries on the way have made of that node.

#include "project/index/file_index.hpp"

#include <map>
#include <optional>
#include <set>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

namespace aetext::project {

class Project;

enum class PrefabState : std::uint8_t {
  Usable,
  /// It is missing, no prefab, or cannot be read. Other checks tell of that.
  Unknown,
  Damaged,
  Empty,
  /// It holds the file that holds the instance.
  LeadsBack,
  /// It holds a ring of others, or too many levels of instances.
  TooDeep,
};

/// An entry of an instance, without the nodes that it adds.
struct OutlineChange {
  ChangeKind kind = ChangeKind::Remove;
  std::string subject;
  /// As it is written.
  std::string value;
  std::vector<Component> components = {};
};

struct KeyedNode {
  std::vector<Component> components;
  bool is3d = false;
  /// False if a prefab on the way is not known, so that the node may be anything or nothing.
  bool isSure = true;
  /// The key of the node above it; empty for the root.
  std::string parent = {};

  void apply(const OutlineChange& change);
};

class PrefabOutlines {
public:
  explicit PrefabOutlines(const Project& project) : project_(project) {}

  /// Call it before each round of questions.
  void refresh();

  /// `holder` is the path of the file with the instance.
  PrefabState stateOf(AssetId prefab, const std::string& holder);
  /// These four are for a usable prefab. The digest changes with any answer of the other three.
  Digest digestOfPrefab(AssetId prefab);
  const std::string& rootKeyOf(AssetId prefab);
  std::optional<KeyedNode> find(AssetId prefab, std::string_view key);
  /// Whether `node("id")` in an instance's entries may mean one of the prefab's nodes.
  bool mayHaveNode(AssetId prefab, AssetId id);

  /// Whether a file that holds the prefab at `path`, however deep, gives a node that id.
  bool isNodeOfHost(const std::string& path, AssetId id);

private:
  struct Written {
    KeyedNode node;
    std::optional<AssetId> prefab;
    /// By their keys, each in the order in which the engine applies them.
    std::map<std::string, std::vector<OutlineChange>, std::less<>> changes = {};
  };
  struct Outline {
    Digest stamp = 0;
    std::uint64_t round = 0;
    Digest digest = 0;
    bool damaged = false;
    std::string rootKey;
    std::map<std::string, Written, std::less<>> byKey;
    std::set<AssetId> instances;
    std::unordered_set<AssetId> ids;
  };

  const Outline* outlineOf(AssetId prefab);
  const Outline* outlineOf(const std::string& path);
  static void add(const SceneNode& node, const std::string& prefix, const std::string& parent,
                  Outline& outline);
  std::string usualKey(const Outline& outline, const std::string& key);
  std::optional<KeyedNode> findInside(const Written& instance, std::optional<std::string_view> key);
  bool holds(AssetId prefab, const std::string& path, std::set<AssetId>& seen);
  bool fitsIn(AssetId prefab, unsigned levels);
  bool collectIds(AssetId prefab, const std::string& prefix, std::unordered_set<AssetId>& ids,
                  std::size_t& steps);

  const Project& project_;
  std::unordered_map<std::string, Outline> outlines_;
  /// The rest hold for one round: until a scene, a prefab or a `.meta` changes.
  std::uint64_t round_ = 0;
  std::map<std::pair<AssetId, unsigned>, bool> fits_;
  std::map<AssetId, Digest> digests_;
  /// Empty where there are too many to list.
  std::map<AssetId, std::optional<std::unordered_set<AssetId>>> nodeIds_;
};

} // namespace aetext::project
