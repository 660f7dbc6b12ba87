#include "project/scenes/prefab_library.hpp"

#include "language/controllers/logic/digraph.hpp"

#include <algorithm>

namespace aetext::project {
namespace {

/// Null unless the file is a prefab with a node. Instances use only the first.
const SceneNode* rootOfPrefab(const FileIndex::Entry& file) {
  const SceneFacts* scene = file.second.facts().as<SceneFacts>();
  return scene != nullptr && isPrefabFile(file) && !scene->nodes.empty() ? &scene->nodes.front() : nullptr;
}

template <typename Visit>
void forEachInstance(const SceneNode& node, Visit& visit) {
  if (node.prefab) {
    visit(*node.prefab);
  }
  for (const SceneNode& child : node.children) {
    forEachInstance(child, visit);
  }
  for (const InstanceChange& change : node.changes) {
    for (const SceneNode& added : change.nodes) {
      forEachInstance(added, visit);
    }
  }
}

void addKeys(const PrefabKeys::Written& written, const std::string& prefix, PrefabKeys& keys) {
  const PrefabKeys::Written& kept = keys.written.emplace_back(written);
  const std::string key = prefix + kept.node->id;
  keys.byKey[key] = &kept;
  for (const SceneNode& child : kept.node->children) {
    addKeys({&child, &kept, nullptr}, prefix, keys);
  }
  for (const InstanceChange& change : kept.node->changes) {
    for (const SceneNode& added : change.nodes) {
      addKeys({&added, &kept, &change}, key + '/', keys);
    }
  }
}

const PrefabKeys& keysOf(const FileIndex::Entry& prefab) {
  const SceneFacts& scene = *prefab.second.facts().as<SceneFacts>();
  if (!scene.keys) {
    auto keys = std::make_shared<PrefabKeys>();
    addKeys({&scene.nodes.front(), nullptr, nullptr}, "", *keys);
    scene.keys = std::move(keys);
  }
  return *scene.keys;
}

} // namespace

const PrefabLibrary::File* PrefabLibrary::find(AssetId id) {
  const auto [known, isNew] = prefabs_.try_emplace(id, nullptr);
  if (const Asset* asset = isNew ? assets_.find(id) : nullptr) {
    const auto file = index_.files().find(asset->path);
    known->second = file != index_.files().end() && rootOfPrefab(*file) != nullptr ? &*file : nullptr;
  }
  return known->second;
}

PrefabLibrary::Rings PrefabLibrary::findRings() {
  std::vector<const File*> files;
  std::unordered_map<const File*, language::Index> numbers;
  for (const File* file : index_.scannedFiles(FileRole::Scene)) {
    if (rootOfPrefab(*file) != nullptr) {
      numbers.emplace(file, static_cast<language::Index>(files.size()));
      files.push_back(file);
    }
  }
  language::Digraph graph;
  auto addEdge = [&](AssetId id) {
    if (const auto held = numbers.find(find(id)); held != numbers.end()) {
      graph.addEdge(held->second);
    }
  };
  for (const File* file : files) {
    graph.addNode();
    forEachInstance(*rootOfPrefab(*file), addEdge);
  }
  Rings rings;
  for (const std::vector<language::Index>& ring : graph.cyclicGroups()) {
    for (const language::Index member : ring) {
      rings.emplace(files[member], ring.front());
    }
  }
  return rings;
}

bool PrefabLibrary::leadsBack(const File& prefab, const File& holder) {
  const Rings& rings = rings_ ? *rings_ : rings_.emplace(findRings());
  const auto ring = rings.find(&prefab);
  const auto holdersRing = ring != rings.end() ? rings.find(&holder) : ring;
  return &prefab == &holder || (holdersRing != rings.end() && holdersRing->second == ring->second);
}

std::optional<NodeRoute> PrefabLibrary::routeTo(const File& prefab, std::string_view key) {
  NodeRoute route;
  return appendRoute(&prefab, key, 0, route) ? std::optional(std::move(route)) : std::nullopt;
}

bool PrefabLibrary::appendRoute(const File* prefab, std::string_view key, unsigned depth, NodeRoute& route) {
  if (prefab == nullptr || depth > maxInstanceDepth) {
    return false;
  }
  // The key of a node that is written here, and after an instance's may follow one into its prefab.
  const auto& keys = keysOf(*prefab).byKey;
  const Written* written = nullptr;
  std::size_t length = 0;
  while (length < key.size()) {
    const std::size_t end = std::min(key.find('/', length + 1), key.size());
    const auto found = keys.find(std::string(key.substr(0, end)));
    if (found == keys.end()) {
      break;
    }
    written = found->second;
    length = end;
  }
  if (written == nullptr || !appendRoute(*written, depth, route)) {
    return false;
  }
  const std::optional<AssetId>& inner = written->node->prefab;
  return length == key.size() ||
         (inner && appendRoute(find(*inner), key.substr(length + 1), depth + 1, route));
}

bool PrefabLibrary::appendRoute(const Written& written, unsigned depth, NodeRoute& route) {
  // No node lies deeper, but the keys of prefabs that hold each other could go on and on.
  constexpr std::size_t longestRoute = 256 * (maxInstanceDepth + 1);
  if (written.parent == nullptr) {
    return true;
  }
  if (!appendRoute(*written.parent, depth, route)) {
    return false;
  }
  const std::optional<AssetId>& inner = written.parent->node->prefab;
  if (written.addedBy != nullptr &&
      !(inner && appendRoute(find(*inner), written.addedBy->key, depth + 1, route))) {
    return false;
  }
  route.push_back(written.node);
  return route.size() <= longestRoute;
}

} // namespace aetext::project
