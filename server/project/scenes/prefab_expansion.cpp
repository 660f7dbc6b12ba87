#include "project/scenes/prefab_expansion.hpp"

#include "language/controllers/logic/work_budget.hpp"
#include "project/scenes/prefab_library.hpp"

#include <algorithm>
#include <map>
#include <unordered_set>

namespace aetext::project {
namespace {

/// In nodes, components and children that are copied for instances with changes.
constexpr std::size_t mostCopied = 2'000'000;

class Expander {
public:
  Expander(const FileIndex& index, const AssetTable& assets) : index_(index), library_(index, assets) {}

  Expansion run() && {
    for (const File* file : index_.scannedFiles(FileRole::Scene)) {
      if (file->second.facts().as<SceneFacts>() != nullptr) {
        files_.push_back({expandFile(*file)});
      }
    }
    for (ExpandedFile& file : files_) {
      file.isPlaced = placed_.contains(nodes_[file.root].path);
    }
    return {std::move(nodes_), std::move(files_), gaveUpAt_};
  }

private:
  using File = PrefabLibrary::File;

  /// Of one file's own nodes.
  struct Origin {
    const File* file;
    bool damaged;
    /// How many instances are around them, and how many levels of instances they have been seen to hold.
    unsigned depth;
    unsigned levels = 0;
  };
  struct ExpandedPrefab {
    NodeIndex root;
    Origin origin;
  };
  /// An instance while its changes are applied.
  struct Instance {
    const File& prefab;
    NodeIndex root;
    /// The nodes that it shares with no other.
    std::unordered_set<NodeIndex> owned = {};
  };

  NodeIndex addNode(WorldNode node) {
    nodes_.push_back(std::move(node));
    return static_cast<NodeIndex>(nodes_.size() - 1);
  }

  NodeIndex expandFile(const File& file) {
    const FileFacts& facts = file.second.facts();
    const SceneFacts& scene = *facts.as<SceneFacts>();
    // A prefab may be placed anywhere, so what lies above its root is unknown.
    const bool isPrefab = isPrefabFile(file);
    const NodeIndex root = addNode({.uncertain = isPrefab || facts.damaged, .path = &file.first});
    Origin origin{&file, facts.damaged, 0};
    for (const SceneNode& written : scene.nodes) {
      const bool isPrefabsRoot = isPrefab && &written == &scene.nodes.front();
      const NodeIndex node = isPrefabsRoot ? expandPrefab(file, false, 0).root : expand(written, origin);
      nodes_[root].children.push_back({.node = node, .written = &written});
    }
    return root;
  }

  ExpandedPrefab expandPrefab(const File& prefab, bool inDamagedFile, unsigned depth) {
    const FileFacts& facts = prefab.second.facts();
    Origin origin{&prefab, facts.damaged || inDamagedFile, depth};
    std::vector<ExpandedPrefab>& known = expanded_[{&prefab, origin.damaged}];
    for (const ExpandedPrefab& earlier : known) {
      // The depth matters only where it cuts instances off.
      const Origin& other = earlier.origin;
      if (other.depth == depth || std::max(other.depth, depth) + other.levels <= maxInstanceDepth) {
        return earlier;
      }
    }
    const NodeIndex root = expand(facts.as<SceneFacts>()->nodes.front(), origin);
    return known.emplace_back(ExpandedPrefab{root, origin});
  }

  NodeIndex expand(const SceneNode& written, Origin& origin) {
    const File* prefab = written.prefab ? library_.find(*written.prefab) : nullptr;
    if (prefab == nullptr || library_.leadsBack(*prefab, *origin.file)) {
      return expandAsWritten(written, origin);
    }
    if (origin.depth == maxInstanceDepth) {
      origin.levels = 1;
      return expandAsWritten(written, origin);
    }
    placed_.insert(&prefab->first);
    const ExpandedPrefab expanded = expandPrefab(*prefab, origin.damaged, origin.depth + 1);
    origin.levels = std::max(origin.levels, expanded.origin.levels + 1);
    Instance instance{*prefab, expanded.root};
    for (const InstanceChange& change : written.changes) {
      if (budget_.exhausted()) {
        const NodeIndex node = expandAsWritten(written, origin);
        gaveUpAt_ = std::min(gaveUpAt_, node);
        return node;
      }
      apply(change, instance, origin);
    }
    return instance.root;
  }

  NodeIndex expandAsWritten(const SceneNode& written, Origin& origin) {
    const NodeIndex node = addNode({.name = written.name,
                                    .is3d = written.is3d,
                                    .uncertain = written.prefab.has_value() || origin.damaged,
                                    .path = &origin.file->first,
                                    .written = &written});
    addContent(node, written.components, written.children, origin);
    return node;
  }

  void addContent(NodeIndex node, const std::vector<Component>& components,
                  const std::vector<SceneNode>& children, Origin& origin) {
    nodes_[node].components.insert(nodes_[node].components.end(), components.begin(), components.end());
    for (const SceneNode& written : children) {
      const NodeIndex child = expand(written, origin);
      nodes_[node].children.push_back({.node = child, .written = &written});
    }
  }

  /// Null if it was removed, or is in an instance that is not expanded.
  WorldChild* childWrittenAs(NodeIndex parent, const SceneNode* written) {
    constexpr std::size_t comparisonsPerCopy = 64;
    std::vector<WorldChild>& children = nodes_[parent].children;
    budget_.spend(children.size() / comparisonsPerCopy);
    const auto found = std::ranges::find(children, written, &WorldChild::written);
    return found != children.end() ? &*found : nullptr;
  }

  NodeIndex nodeAt(const Instance& instance, const NodeRoute& route) {
    NodeIndex node = instance.root;
    for (const SceneNode* written : route) {
      const WorldChild* child = childWrittenAs(node, written);
      if (child == nullptr) {
        return noNode;
      }
      node = child->node;
    }
    return node;
  }

  /// Gives the node at the end of the route, once it is safe to change.
  NodeIndex own(Instance& instance, const NodeRoute& route) {
    const auto ownCopy = [&](NodeIndex node) {
      if (instance.owned.contains(node)) {
        return node;
      }
      budget_.spend(1 + nodes_[node].children.size() + nodes_[node].components.size() +
                    nodes_[node].overrides.size());
      return *instance.owned.insert(addNode(nodes_[node])).first;
    };
    instance.root = ownCopy(instance.root);
    NodeIndex node = instance.root;
    for (const SceneNode* written : route) {
      const NodeIndex child = ownCopy(childWrittenAs(node, written)->node);
      childWrittenAs(node, written)->node = child;
      node = child;
    }
    return node;
  }

  void apply(const InstanceChange& change, Instance& instance, Origin& origin) {
    std::optional<NodeRoute> route = library_.routeTo(instance.prefab, change.key);
    const NodeIndex shared = route ? nodeAt(instance, *route) : noNode;
    // Instances that differ only in where they stand share all their nodes.
    if (shared == noNode || (route->empty() && change.subject == placementProp)) {
      return;
    }
    if (change.kind == ChangeKind::Remove) {
      return remove(std::move(*route), instance);
    }
    const NodeIndex target = own(instance, *route);
    WorldNode& node = nodes_[target];
    if (change.kind == ChangeKind::RemoveComponent) {
      std::erase_if(node.components,
                    [&](const Component& component) { return component.name == change.subject; });
      std::erase_if(node.overrides, [&](const InstanceChange* earlier) {
        return earlier->subject.starts_with(change.subject + '.');
      });
    } else if (change.kind == ChangeKind::Override) {
      applyOverride(change, node);
    } else if (change.kind == ChangeKind::AddComponent) {
      // One that the node has already is replaced.
      std::erase_if(node.components, [&](const Component& component) {
        return std::ranges::count(change.components, component.name, &Component::name) > 0;
      });
    } else if (change.kind == ChangeKind::Order) {
      reorder(node.children, change.order, instance);
    }
    addContent(target, change.components, change.nodes, origin);
  }

  /// The root cannot be removed.
  void remove(NodeRoute route, Instance& instance) {
    if (route.empty()) {
      return;
    }
    const SceneNode* removed = route.back();
    route.pop_back();
    const NodeIndex parent = own(instance, route);
    std::erase_if(nodes_[parent].children, [&](const WorldChild& child) { return child.written == removed; });
  }

  static void applyOverride(const InstanceChange& change, WorldNode& node) {
    node.overrides.push_back(&change);
    if (change.setsName()) {
      node.name = change.givenName();
    }
    const std::string_view prop = change.subject;
    const std::size_t dot = prop.rfind('.');
    for (Component& component : node.components) {
      if (prop.substr(0, dot) == component.name) {
        component.setField(prop.substr(dot + 1), change.valueText, change.asset);
      }
    }
  }

  /// The order decides which of two namesakes keeps the name.
  void reorder(std::vector<WorldChild>& children, const std::vector<std::string>& order,
               const Instance& instance) {
    std::unordered_map<const SceneNode*, std::size_t> ranksInPrefab;
    std::unordered_map<std::string_view, std::size_t> ranksOfAdded;
    for (std::size_t rank = 0; rank < order.size(); ++rank) {
      const std::optional<NodeRoute> route = library_.routeTo(instance.prefab, order[rank]);
      if (route && !route->empty()) {
        ranksInPrefab.emplace(route->back(), rank);
      } else {
        ranksOfAdded.emplace(order[rank], rank);
      }
    }
    const auto rankOf = [&](const WorldChild& child) {
      if (const auto found = ranksInPrefab.find(child.written); found != ranksInPrefab.end()) {
        return found->second;
      }
      const auto found = ranksOfAdded.find(child.written->id);
      return found != ranksOfAdded.end() ? found->second : order.size();
    };
    budget_.spend(children.size());
    std::stable_sort(
        children.begin(), children.end(),
        [&](const WorldChild& first, const WorldChild& second) { return rankOf(first) < rankOf(second); });
  }

  const FileIndex& index_;
  PrefabLibrary library_;
  std::vector<WorldNode> nodes_;
  std::vector<ExpandedFile> files_;
  /// By the file, and whether it counts as damaged.
  std::map<std::pair<const File*, bool>, std::vector<ExpandedPrefab>> expanded_;
  /// The paths of the prefabs that have an instance.
  std::unordered_set<const std::string*> placed_;
  language::WorkBudget budget_{mostCopied};
  NodeIndex gaveUpAt_ = noNode;
};

} // namespace

Expansion expandFiles(const FileIndex& index, const AssetTable& assets) {
  return Expander(index, assets).run();
}

} // namespace aetext::project
