#include "project/scenes/node_directory.hpp"

#include "base/strings.hpp"
#include "project/project.hpp"

#include <algorithm>
#include <unordered_set>
#include <utility>

namespace aetext::project {
namespace {

/// Visits each child of each node from `roots` down, once.
template <typename Visit>
void visitChildrenBelow(const World& world, std::vector<NodeIndex> roots, const Visit& visit) {
  std::unordered_set<NodeIndex> seen;
  while (!roots.empty()) {
    const NodeIndex parent = roots.back();
    roots.pop_back();
    for (const WorldChild& child : world[parent].children) {
      visit(child);
      if (seen.insert(child.node).second) {
        roots.push_back(child.node);
      }
    }
  }
}

void dropRepeats(std::vector<NodeIndex>& nodes) {
  std::sort(nodes.begin(), nodes.end());
  nodes.erase(std::unique(nodes.begin(), nodes.end()), nodes.end());
}

} // namespace

PrefabLibrary& NodeDirectory::library() const {
  return library_ ? *library_ : library_.emplace(project_.index(), project_.assets());
}

const SceneIds* NodeDirectory::idsOf(const std::string& path) const {
  const IndexedFile* file = project_.index().find(path);
  const SceneFacts* scene = file != nullptr && file->scanned ? file->facts().as<SceneFacts>() : nullptr;
  if (scene != nullptr && !scene->ids) {
    scene->ids = std::make_shared<const SceneIds>(*scene);
  }
  return scene != nullptr ? scene->ids.get() : nullptr;
}

NodeAddress NodeDirectory::find(const std::string& path, const std::string& id,
                                const SceneNode* instance) const {
  if (NodeAddress inner{instance, id}; instance != nullptr && !id.empty() && routeOf(inner)) {
    return inner;
  }
  const SceneIds* ids = idsOf(path);
  return ids != nullptr ? ids->find(id) : NodeAddress();
}

const NodeDirectory::Blocks& NodeDirectory::blocks() const {
  if (blocks_) {
    return *blocks_;
  }
  Blocks& all = blocks_.emplace();
  for (const auto& [path, file] : project_.index().files()) {
    const SceneIds* ids = file.role() == FileRole::Scene ? idsOf(path) : nullptr;
    if (ids == nullptr) {
      continue;
    }
    for (const SceneNode* block : ids->blocks()) {
      all.paths.emplace(block, &path);
      for (const InstanceChange& change : block->changes) {
        if (change.setsName()) {
          all.nameOverrides.push_back({block, &change});
        }
      }
    }
  }
  return all;
}

const std::string& NodeDirectory::pathOf(const SceneNode& block) const {
  return *blocks().paths.at(&block);
}

const std::vector<NameOverride>& NodeDirectory::nameOverrides() const {
  return blocks().nameOverrides;
}

const SceneNode* NodeDirectory::rootOf(const SceneNode& instance) const {
  const PrefabLibrary::File* prefab = instance.prefab ? library().find(*instance.prefab) : nullptr;
  return prefab != nullptr ? &prefab->second.facts().as<SceneFacts>()->nodes.front() : nullptr;
}

std::vector<const SceneNode*> NodeDirectory::rootChainOf(const SceneNode& block) const {
  std::vector<const SceneNode*> chain;
  for (const SceneNode* each = &block; each != nullptr && chain.size() <= maxInstanceDepth + 1;
       each = rootOf(*each)) {
    chain.push_back(each);
  }
  return chain;
}

std::optional<NodeRoute> NodeDirectory::routeOf(const NodeAddress& address) const {
  if (address.block == nullptr || address.key.empty()) {
    return address.block != nullptr ? std::optional(NodeRoute()) : std::nullopt;
  }
  const PrefabLibrary::File* prefab =
      address.block->prefab ? library().find(*address.block->prefab) : nullptr;
  return prefab != nullptr ? library().routeTo(*prefab, address.key) : std::nullopt;
}

const SceneNode* NodeDirectory::blockAt(const NodeAddress& address) const {
  if (address.key.empty()) {
    return address.block;
  }
  const std::optional<NodeRoute> route = routeOf(address);
  if (!route) {
    return nullptr;
  }
  return route->empty() ? rootOf(*address.block) : route->back();
}

std::string_view NodeDirectory::nameAt(const NodeAddress& address) const {
  const std::optional<NodeRoute> route = routeOf(address);
  return route ? nameBelow(*address.block, *route) : "";
}

/// The outermost instance that names the node has the last word.
std::string_view NodeDirectory::nameBelow(const SceneNode& block,
                                          std::span<const SceneNode* const> route) const {
  const std::vector<const SceneNode*> chain = rootChainOf(block);
  for (const SceneNode* instance : chain) {
    const InstanceChange* last = nullptr;
    for (const InstanceChange& change : instance->changes) {
      const auto named =
          change.setsName() && !change.key.empty() ? routeOf({instance, change.key}) : std::nullopt;
      last = named && std::ranges::equal(*named, route) ? &change : last;
    }
    if (last != nullptr) {
      return last->givenName();
    }
  }
  if (!route.empty()) {
    return nameBelow(*route.front(), route.subspan(1));
  }
  return chain.back()->prefab ? std::string_view() : chain.back()->name;
}

const NodeDirectory::Copies& NodeDirectory::copies() const {
  if (copies_) {
    return *copies_;
  }
  Copies& all = copies_.emplace();
  visitChildrenBelow(project_.world(), project_.world().roots(), [&](const WorldChild& child) {
    for (const SceneNode* block : rootChainOf(*child.written)) {
      all[block].push_back(child.node);
    }
  });
  for (auto& [block, nodes] : all) {
    dropRepeats(nodes);
  }
  return all;
}

NodeIndex NodeDirectory::descend(NodeIndex node, const NodeRoute& route) const {
  for (const SceneNode* written : route) {
    const std::vector<WorldChild>& children = project_.world()[node].children;
    const auto child = std::ranges::find(children, written, &WorldChild::written);
    if (child == children.end()) {
      return noNode;
    }
    node = child->node;
  }
  return node;
}

std::vector<NodeIndex> NodeDirectory::nodesAt(const NodeAddress& address) const {
  const std::optional<NodeRoute> route = routeOf(address);
  const auto starts = copies().find(address.block);
  std::vector<NodeIndex> nodes;
  if (route && starts != copies().end()) {
    for (const NodeIndex start : starts->second) {
      nodes.push_back(descend(start, *route));
    }
  }
  std::erase(nodes, noNode);
  dropRepeats(nodes);
  return nodes;
}

const NodeDirectory::Homes& NodeDirectory::homesIn(const std::string& path) const {
  const auto [entry, isNew] = homes_.try_emplace(path);
  Homes& homes = entry->second;
  for (const NodeIndex root : isNew ? project_.world().roots() : std::vector<NodeIndex>()) {
    if (*project_.world()[root].path == path) {
      visitChildrenBelow(project_.world(), {root},
                         [&](const WorldChild& child) { homes.emplace(child.written, child.node); });
    }
  }
  return homes;
}

NodeIndex NodeDirectory::homeNodeAt(const NodeAddress& address) const {
  const std::optional<NodeRoute> route = routeOf(address);
  if (!route) {
    return noNode;
  }
  const Homes& homes = homesIn(pathOf(*address.block));
  const auto home = homes.find(address.block);
  return home == homes.end() ? noNode : descend(home->second, *route);
}

ReachedNodes NodeDirectory::hostsOf(std::span<const std::string> scripts) const {
  ReachedNodes hosts{.isComplete = true};
  for (const std::string& name : scripts) {
    if (const auto found = project_.world().scriptHosts().find(name);
        found != project_.world().scriptHosts().end()) {
      hosts.nodes.insert(hosts.nodes.end(), found->second.begin(), found->second.end());
    }
  }
  return hosts;
}

ReachedNodes NodeDirectory::valuesOf(std::span<const std::string> scripts,
                                     std::span<const std::string> fields) const {
  ReachedNodes values{.isComplete = true};
  for (const FileIndex::Entry* file : project_.index().scannedFiles(FileRole::Scene)) {
    const FileFacts& facts = file->second.facts();
    values.isComplete = values.isComplete && facts.isWhole();
    const SceneFacts* scene = facts.as<SceneFacts>();
    if (scene == nullptr) {
      continue;
    }
    for (const ScriptValue* given : scene->scriptValues()) {
      const ScriptValue& value = *given;
      const bool isNil = value.word.find_first_not_of('0') == std::string::npos;
      if (isNil || std::ranges::count(fields, value.field) == 0 ||
          std::ranges::count(scripts, value.script) == 0) {
        continue;
      }
      const SceneNode* instance = value.instance ? idsOf(file->first)->blockAt(*value.instance) : nullptr;
      const std::vector<NodeIndex> nodes = nodesAt(find(file->first, lowerCased(value.word), instance));
      values.isComplete = values.isComplete && !nodes.empty();
      values.nodes.insert(values.nodes.end(), nodes.begin(), nodes.end());
    }
  }
  return values;
}

const ReachedNodes& NodeDirectory::reach(const std::vector<std::string>& scripts,
                                         const std::vector<std::string>& fields,
                                         const std::string& path) const {
  const auto [entry, isNew] = reached_.try_emplace({scripts, fields, path});
  ReachedNodes& reached = entry->second;
  if (!isNew) {
    return reached;
  }
  if (path.empty()) {
    reached = fields.empty() ? hostsOf(scripts) : valuesOf(scripts, fields);
  } else {
    const ReachedNodes& starts = reach(scripts, fields, "");
    reached.isComplete = starts.isComplete;
    for (const PathEnd& end : project_.world().follow(starts.nodes, path)) {
      reached.nodes.push_back(end.node);
    }
    // The game may add a node that its scene lacks.
    reached.isComplete = std::erase(reached.nodes, noNode) == 0 && reached.isComplete;
  }
  dropRepeats(reached.nodes);
  reached.isComplete = reached.isComplete && !reached.nodes.empty();
  return reached;
}

} // namespace aetext::project
