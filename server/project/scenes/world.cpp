#include "project/scenes/world.hpp"

#include "language/clips/track_paths.hpp"
#include "project/scenes/components.hpp"
#include "project/scenes/prefab_expansion.hpp"
#include "project/scenes/sibling_names.hpp"

#include <algorithm>
#include <ranges>
#include <unordered_set>
#include <utility>

namespace aetext::project {

const Component* WorldNode::component(std::string_view wanted) const {
  wanted = presentComponentName(wanted);
  const bool wantsScript = wanted.starts_with(scriptPrefix);
  const std::string_view bare = wanted.substr(wantsScript ? scriptPrefix.size() : 0);
  const Component* found = nullptr;
  for (const Component& candidate : components) {
    const bool fits = candidate.name == wanted || (schema::shortNameOf(candidate.name) == bare &&
                                                   candidate.name.starts_with(scriptPrefix) == wantsScript);
    if (fits && (found == nullptr || schema::findComponent(found->name) != nullptr)) {
      found = &candidate;
    }
  }
  return found;
}

World::World(const FileIndex& index, const AssetTable& assets) {
  Expansion expansion = expandFiles(index, assets);
  nodes_ = std::move(expansion.nodes);
  gaveUpAt_ = expansion.gaveUpAt;
  placings_.resize(nodes_.size());
  likenesses_.resize(nodes_.size());
  // A node of a placed prefab is a template only if no instance has it.
  for (const bool isPlaced : {false, true}) {
    for (const ExpandedFile& file : expansion.files) {
      if (file.isPlaced == isPlaced) {
        roots_.push_back(file.root);
        registerTree(file.root, isPlaced);
      }
    }
  }
}

void World::registerTree(NodeIndex root, bool isTemplate) {
  std::vector<NodeIndex> pending = {root};
  while (!pending.empty()) {
    const NodeIndex node = pending.back();
    pending.pop_back();
    if (std::exchange(placings_[node].isRegistered, true)) {
      continue;
    }
    placings_[node].isTemplate = isTemplate;
    registerChildren(node);
    registerComponents(node);
    for (const auto& child : std::views::reverse(nodes_[node].children)) {
      pending.push_back(child.node);
    }
  }
}

void World::registerChildren(NodeIndex parent) {
  SiblingNames names;
  for (WorldChild& child : nodes_[parent].children) {
    const WorldNode& node = nodes_[child.node];
    names.assign(node.name, child.name, [&] {
      return childByName_.try_emplace({parent, child.name}, child.node).second;
    });
    Placing& placing = placings_[child.node];
    if (placing.parents.empty()) {
      placing.firstName = child.name;
    }
    if (placing.parents.empty() || placing.parents.back() != parent) {
      placing.parents.push_back(parent);
    }
    placings_[parent].hasUncertainChild = placings_[parent].hasUncertainChild || node.uncertain;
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

NodeIndex World::childOf(NodeIndex parent, std::string_view name) const {
  const auto found = childByName_.find({parent, name});
  return found == childByName_.end() ? noNode : found->second;
}

std::span<const NodeIndex> World::playersOf(AssetId id) const {
  const auto found = players_.find(id);
  return found == players_.end() ? std::span<const NodeIndex>() : found->second;
}

std::vector<NodeIndex> World::rootsAbove(std::span<const NodeIndex> starts) const {
  std::vector<NodeIndex> roots;
  std::vector<NodeIndex> queue(starts.begin(), starts.end());
  std::unordered_set<NodeIndex> seen(starts.begin(), starts.end());
  for (std::size_t next = 0; next < queue.size(); ++next) { // NOLINT(modernize-loop-convert): it grows.
    const std::vector<NodeIndex>& parents = placings_[queue[next]].parents;
    if (parents.empty()) {
      roots.push_back(queue[next]);
    }
    std::copy_if(parents.begin(), parents.end(), std::back_inserter(queue),
                 [&](NodeIndex parent) { return seen.insert(parent).second; });
  }
  return roots;
}

std::vector<PathEnd> World::follow(std::span<const NodeIndex> starts, std::string_view path) const {
  std::vector<PathEnd> ends;
  // A keystroke in a clip asks this of all its players, which need no walks.
  if (path.empty()) {
    ends.reserve(starts.size());
    for (const NodeIndex start : starts) {
      ends.push_back({.node = start, .isTemplate = placings_[start].isTemplate});
    }
    return ends;
  }
  // The highest node that was passed, and those from there down. Only above it is the parent in doubt.
  using Walk = std::vector<NodeIndex>;
  std::vector<Walk> walks;
  for (const NodeIndex start :
       path.starts_with('/') ? rootsAbove(starts) : Walk(starts.begin(), starts.end())) {
    walks.push_back({start});
  }
  for (const std::string_view step : language::stepsOfNodePath(path)) {
    const Span stepSpan =
        Span{0, static_cast<Offset>(step.size())}.shifted(static_cast<Offset>(step.data() - path.data()));
    std::vector<Walk> onward;
    std::unordered_set<NodeIndex> climbedTo;
    for (Walk& walk : walks) {
      const NodeIndex node = walk.back();
      const Placing& placing = placings_[node];
      const auto child = step == ".." ? childByName_.end() : childByName_.find({node, step});
      if (child != childByName_.end()) {
        onward.emplace_back(std::move(walk)).push_back(child->second);
      } else if (step != ".." || placing.parents.empty()) {
        ends.push_back({noNode, !nodes_[node].uncertain && !placing.hasUncertainChild, node, stepSpan});
      } else if (walk.size() > 1) {
        onward.emplace_back(std::move(walk)).pop_back();
      } else {
        for (const NodeIndex parent : placing.parents) {
          if (climbedTo.insert(parent).second) {
            onward.push_back({parent});
          }
        }
      }
    }
    walks = std::move(onward);
  }
  for (const Walk& walk : walks) {
    ends.push_back({.node = walk.back(), .isTemplate = placings_[walk.front()].isTemplate});
  }
  return ends;
}

std::string World::placeOf(NodeIndex start, std::string_view path) const {
  std::vector<std::string_view> names;
  for (NodeIndex node = start; !path.starts_with('/') && !placings_[node].parents.empty();
       node = placings_[node].parents.front()) {
    names.push_back(placings_[node].firstName);
  }
  std::reverse(names.begin(), names.end());
  return language::shortestNodePath(path, std::move(names)).substr(path.starts_with('/') ? 1 : 0);
}

std::size_t World::likenessOf(NodeIndex node) const {
  if (likenesses_[node] != 0) {
    return likenesses_[node];
  }
  std::string description;
  const auto add = [&](std::string_view text) {
    description.append(std::to_string(text.size())).append(":").append(text);
  };
  description += nodes_[node].is3d ? '3' : '2';
  description += nodes_[node].uncertain ? '?' : '!';
  for (const Component& component : nodes_[node].components) {
    add(component.name);
    add(component.plays.text());
    add(component.material.text());
    add(component.bodyType);
    description += component.isUnscaled ? 'u' : 'g';
    description += std::to_string(static_cast<int>(component.rootMotion)) + ';';
  }
  description += '/';
  for (const WorldChild& child : nodes_[node].children) {
    add(child.name);
    add(std::to_string(likenessOf(child.node)));
  }
  const std::size_t unused = likenessByDescription_.size() + 1;
  likenesses_[node] = likenessByDescription_.try_emplace(std::move(description), unused).first->second;
  return likenesses_[node];
}

} // namespace aetext::project
