#include "project/scenes/prefab_expansion.hpp"

#include <algorithm>

namespace aetext::project {
namespace {

constexpr unsigned maxInstanceDepth = 8;

/// Prefabs that hold many of each other multiply. Past this, instances are left unexpanded and uncertain.
constexpr std::size_t maxWorldNodes = 500'000;

/// The nodes of one file, by the keys with which an instance of it names them.
using NodesByKey = std::unordered_map<std::string, NodeIndex>;

class Expander {
public:
  Expander(const FileIndex& index, const AssetTable& assets, std::vector<WorldNode>& nodes)
      : index_(index), assets_(assets), nodes_(nodes) {}

  /// Gives the root above the file's top nodes.
  NodeIndex expandFile(const FileIndex::Entry& file) {
    const FileFacts& facts = file.second.facts();
    const SceneFacts& scene = *facts.as<SceneFacts>();
    const NodeIndex root =
        addNode({.uncertain = scene.isPrefab || facts.damaged, .path = &file.first}, noNode);
    NodesByKey keys;
    for (const SceneNode& node : scene.nodes) {
      expand(node, root, {&file.first, facts.damaged, 0}, keys);
    }
    return root;
  }

  bool isPlaced(const std::string& prefabPath) const { return placedPrefabs_.contains(prefabPath); }

private:
  struct Origin {
    const std::string* path;
    bool damaged;
    unsigned depth;
  };

  NodeIndex addNode(WorldNode node, NodeIndex parent) {
    const auto index = static_cast<NodeIndex>(nodes_.size());
    node.parent = parent;
    nodes_.push_back(std::move(node));
    if (parent != noNode) {
      nodes_[parent].children.push_back(index);
    }
    return index;
  }

  NodeIndex expand(const SceneNode& written, NodeIndex parent, const Origin& origin, NodesByKey& keys) {
    NodeIndex node = written.prefab ? expandInstance(written, parent, origin, keys) : noNode;
    if (node == noNode) {
      node = addNode({.name = written.name,
                      .is3d = written.is3d,
                      .uncertain = written.prefab.has_value(),
                      .path = origin.path,
                      .span = written.span},
                     parent);
    }
    keys[written.id] = node;
    nodes_[node].uncertain = nodes_[node].uncertain || origin.damaged;
    addContent(node, written.components, written.children, origin, keys);
    return node;
  }

  void addContent(NodeIndex node, const std::vector<Component>& components,
                  const std::vector<SceneNode>& children, const Origin& origin, NodesByKey& keys) {
    nodes_[node].components.insert(nodes_[node].components.end(), components.begin(), components.end());
    for (const SceneNode& child : children) {
      expand(child, node, origin, keys);
    }
  }

  const FileIndex::Entry* findPrefab(AssetId id) const {
    const Asset* asset = assets_.find(id);
    const auto file = asset != nullptr ? index_.files().find(asset->path) : index_.files().end();
    const SceneFacts* scene = file != index_.files().end() ? file->second.facts().as<SceneFacts>() : nullptr;
    return scene != nullptr && scene->isPrefab && !scene->nodes.empty() ? &*file : nullptr;
  }

  NodeIndex expandInstance(const SceneNode& instance, NodeIndex parent, const Origin& origin,
                           NodesByKey& keys) {
    const FileIndex::Entry* prefab = findPrefab(*instance.prefab);
    const bool holdsItself = std::find(expanding_.begin(), expanding_.end(), prefab) != expanding_.end();
    if (prefab == nullptr || holdsItself || origin.depth == maxInstanceDepth ||
        nodes_.size() > maxWorldNodes) {
      return noNode;
    }
    placedPrefabs_.insert(prefab->first);
    const FileFacts& facts = prefab->second.facts();
    NodesByKey innerKeys;
    expanding_.push_back(prefab);
    const NodeIndex root =
        expand(facts.as<SceneFacts>()->nodes.front(), parent,
               {&prefab->first, facts.damaged || origin.damaged, origin.depth + 1}, innerKeys);
    expanding_.pop_back();
    for (const InstanceChange& change : instance.changes) {
      if (const auto target = innerKeys.find(change.key); target != innerKeys.end()) {
        apply(change, target->second, innerKeys, keys);
        addContent(target->second, change.components, change.nodes, origin, keys);
      }
    }
    if (origin.depth > 0) {
      for (const auto& [key, node] : innerKeys) {
        keys[instance.id + '/' + key] = node;
      }
    }
    return root;
  }

  void apply(const InstanceChange& change, NodeIndex target, const NodesByKey& innerKeys,
             const NodesByKey& outerKeys) {
    WorldNode& node = nodes_[target];
    if (change.kind == ChangeKind::Remove) {
      std::erase(nodes_[node.parent].children, target);
    } else if (change.kind == ChangeKind::RemoveComponent) {
      std::erase_if(node.components,
                    [&](const Component& component) { return component.name == change.subject; });
    } else if (change.kind == ChangeKind::Override) {
      applyOverride(change, node);
    } else if (change.kind == ChangeKind::Order) {
      reorder(node.children, change.order, {&innerKeys, &outerKeys});
    }
  }

  static void applyOverride(const InstanceChange& change, WorldNode& node) {
    if (change.subject == "node.name") {
      node.name = change.word.empty() ? "Node" : change.word;
    }
    const std::string_view prop = change.subject;
    const std::size_t dot = prop.rfind('.');
    for (Component& component : node.components) {
      if (prop.substr(0, dot) == component.name) {
        component.setField(prop.substr(dot + 1), change.word, change.asset);
      }
    }
  }

  /// The order decides which of two namesakes keeps the name.
  static void reorder(std::vector<NodeIndex>& children, const std::vector<std::string>& order,
                      std::initializer_list<const NodesByKey*> keyTables) {
    std::unordered_map<NodeIndex, std::size_t> ranks;
    for (const std::string& key : order) {
      for (const NodesByKey* keys : keyTables) {
        if (const auto found = keys->find(key); found != keys->end()) {
          ranks.emplace(found->second, ranks.size());
        }
      }
    }
    const auto rankOf = [&](NodeIndex node) { return ranks.contains(node) ? ranks.at(node) : ranks.size(); };
    std::stable_sort(children.begin(), children.end(),
                     [&](NodeIndex first, NodeIndex second) { return rankOf(first) < rankOf(second); });
  }

  const FileIndex& index_;
  const AssetTable& assets_;
  std::vector<WorldNode>& nodes_;
  std::vector<const FileIndex::Entry*> expanding_;
  std::set<std::string_view> placedPrefabs_;
};

} // namespace

std::vector<ExpandedFile> expandFiles(const FileIndex& index, const AssetTable& assets,
                                      std::vector<WorldNode>& nodes) {
  Expander expander(index, assets, nodes);
  std::vector<ExpandedFile> files;
  for (const FileIndex::Entry* file : index.scannedFiles(FileRole::Scene)) {
    if (file->second.facts().as<SceneFacts>() != nullptr) {
      files.push_back({expander.expandFile(*file)});
    }
  }
  for (ExpandedFile& file : files) {
    file.isPlaced = expander.isPlaced(*nodes[file.root].path);
  }
  return files;
}

} // namespace aetext::project
