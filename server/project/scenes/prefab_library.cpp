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

} // namespace

PrefabLibrary::PrefabLibrary(const FileIndex& index, const AssetTable& assets)
    : index_(index), assets_(assets) {
  findRings();
}

const PrefabLibrary::File* PrefabLibrary::find(AssetId id) {
  const auto [known, isNew] = prefabs_.try_emplace(id, nullptr);
  if (const Asset* asset = isNew ? assets_.find(id) : nullptr) {
    const auto file = index_.files().find(asset->path);
    known->second = file != index_.files().end() && rootOfPrefab(*file) != nullptr ? &*file : nullptr;
  }
  return known->second;
}

void PrefabLibrary::findRings() {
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
  for (const std::vector<language::Index>& ring : graph.cyclicGroups()) {
    for (const language::Index member : ring) {
      rings_.emplace(files[member], ring.front());
    }
  }
}

bool PrefabLibrary::leadsBack(const File& prefab, const File& holder) const {
  const auto ring = rings_.find(&prefab);
  const auto holdersRing = ring != rings_.end() ? rings_.find(&holder) : ring;
  return &prefab == &holder || (holdersRing != rings_.end() && holdersRing->second == ring->second);
}

const PrefabLibrary::WrittenByKey& PrefabLibrary::keysOf(const File& prefab) {
  const auto [keys, isNew] = keys_.try_emplace(&prefab);
  if (isNew) {
    addKeys({rootOfPrefab(prefab), nullptr, nullptr}, "", keys->second);
  }
  return keys->second;
}

void PrefabLibrary::addKeys(const Written& written, const std::string& prefix, WrittenByKey& keys) {
  const Written& kept = written_.emplace_back(written);
  const std::string key = prefix + kept.node->id;
  keys[key] = &kept;
  for (const SceneNode& child : kept.node->children) {
    addKeys({&child, &kept, nullptr}, prefix, keys);
  }
  for (const InstanceChange& change : kept.node->changes) {
    for (const SceneNode& added : change.nodes) {
      addKeys({&added, &kept, &change}, key + '/', keys);
    }
  }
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
  const WrittenByKey& keys = keysOf(*prefab);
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
