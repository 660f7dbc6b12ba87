#include "project/scenes/world.hpp"

#include "project/scenes/components.hpp"
#include "project/scenes/prefab_expansion.hpp"

#include <algorithm>

namespace aetext::project {
namespace {

/// `Arm` for `Arm_2`.
std::string withoutNumberSuffix(const std::string& name) {
  const std::size_t bar = name.find_last_not_of("0123456789");
  const bool isNumbered = bar != std::string::npos && bar > 0 && bar + 1 < name.size() && name[bar] == '_';
  return isNumbered ? name.substr(0, bar) : name;
}

} // namespace

const Component* WorldNode::component(std::string_view wanted) const {
  const bool wantsScript = wanted.starts_with(scriptPrefix);
  const std::string_view bare = wanted.substr(wantsScript ? scriptPrefix.size() : 0);
  const Component* found = nullptr;
  for (const Component& candidate : components) {
    const bool fits = candidate.name == wanted || (shortNameOf(candidate.name) == bare &&
                                                   candidate.name.starts_with(scriptPrefix) == wantsScript);
    if (fits && (found == nullptr || findComponent(found->name) != nullptr)) {
      found = &candidate;
    }
  }
  return found;
}

World::World(const FileIndex& index, const AssetTable& assets) {
  for (const ExpandedFile& file : expandFiles(index, assets, nodes_)) {
    registerTree(file.root, file.isPlaced);
  }
}

void World::registerTree(NodeIndex root, bool isTemplate) {
  std::vector<NodeIndex> pending = {root};
  while (!pending.empty()) {
    const NodeIndex node = pending.back();
    pending.pop_back();
    nodes_[node].isTemplate = isTemplate;
    nameChildren(node);
    registerComponents(node);
    pending.insert(pending.end(), nodes_[node].children.rbegin(), nodes_[node].children.rend());
  }
}

void World::nameChildren(NodeIndex parent) {
  std::unordered_map<std::string, unsigned> lastNumbers;
  for (const NodeIndex child : nodes_[parent].children) {
    std::string& name = nodes_[child].name;
    const std::string base = withoutNumberSuffix(name);
    while (!childByName_.try_emplace({parent, name}, child).second) {
      unsigned& number = lastNumbers.try_emplace(base, 1).first->second;
      name = base + '_' + std::to_string(++number);
    }
    if (nodes_[child].uncertain) {
      withUncertainChild_.insert(parent);
    }
  }
}

void World::registerComponents(NodeIndex node) {
  for (const Component& component : nodes_[node].components) {
    if (component.name.starts_with(scriptPrefix)) {
      scriptHosts_[component.name.substr(scriptPrefix.size())].push_back(node);
    } else if (!component.plays.isNone()) {
      std::vector<NodeIndex>& players = players_[component.plays];
      if (players.empty() && component.name == animatorName) {
        controllers_.push_back(component.plays);
      }
      players.push_back(node);
    }
  }
}

std::span<const NodeIndex> World::playersOf(AssetId id) const {
  const auto found = players_.find(id);
  return found == players_.end() ? std::span<const NodeIndex>() : found->second;
}

PathEnd World::follow(NodeIndex from, std::string_view path) const {
  NodeIndex node = from;
  while (path.starts_with('/') && nodes_[node].parent != noNode) {
    node = nodes_[node].parent;
  }
  for (std::size_t start = 0; start < path.size();) {
    const std::string_view step = path.substr(start, path.find('/', start) - start);
    const Span stepSpan{static_cast<Offset>(start), static_cast<Offset>(start + step.size())};
    start += step.size() + 1;
    if (step.empty() || step == ".") {
      continue;
    }
    const auto child = childByName_.find({node, std::string(step)});
    const NodeIndex below = child == childByName_.end() ? noNode : child->second;
    const NodeIndex next = step == ".." ? nodes_[node].parent : below;
    if (next == noNode) {
      return {noNode, !nodes_[node].uncertain && !withUncertainChild_.contains(node), node, stepSpan};
    }
    node = next;
  }
  return {node};
}

} // namespace aetext::project
