#include "features/entities/node_naming.hpp"

#include "project/scenes/sibling_names.hpp"

#include <algorithm>
#include <list>

namespace aetext::features {

NodeNaming::NodeNaming(const project::Project& game, const std::vector<project::NodeIndex>& nodes,
                       std::string name)
    : world_(game.world()), directory_(game.nodes()), name_(std::move(name)),
      nodes_(nodes.begin(), nodes.end()) {
  std::set<const project::SceneNode*> writers;
  for (const project::NodeIndex node : nodes) {
    const project::SceneNode* writer = world_[node].written;
    if (writer != nullptr && writers.insert(writer).second && !writer->prefab && writer->name == name_) {
      blocks_.push_back(writer);
      const std::vector<project::NodeIndex> copies = directory_.nodesAt({writer});
      nodes_.insert(copies.begin(), copies.end());
    }
  }
  addOverrides(writers);
  std::erase_if(nodes_, [&](project::NodeIndex node) { return world_[node].name != name_; });
  for (const project::NodeIndex node : nodes_) {
    parents_.insert(world_.parentsOf(node).begin(), world_.parentsOf(node).end());
  }
}

void NodeNaming::addOverrides(const std::set<const project::SceneNode*>& writers) {
  std::list<std::pair<project::NameOverride, std::vector<project::NodeIndex>>> candidates;
  for (const project::NameOverride& each : directory_.nameOverrides()) {
    const project::NodeAddress address{each.instance, each.change->key};
    const project::SceneNode* target =
        each.change->givenName() == name_ ? directory_.blockAt(address) : nullptr;
    if (target != nullptr && writers.contains(directory_.rootChainOf(*target).back())) {
      candidates.emplace_back(each, directory_.nodesAt(address));
    }
  }
  // An override in a prefab brings in the copies of that prefab, and they may bring in further overrides.
  const auto takeIfTied = [&](const auto& candidate) {
    const auto& [entry, copies] = candidate;
    if (std::ranges::none_of(copies, [&](project::NodeIndex node) { return nodes_.contains(node); })) {
      return false;
    }
    overrides_.push_back(entry);
    nodes_.insert(copies.begin(), copies.end());
    return true;
  };
  for (bool grew = true; grew;) {
    grew = candidates.remove_if(takeIfTied) > 0;
  }
}

NewSteps NodeNaming::presentSteps() const {
  NewSteps steps;
  for (const project::NodeIndex parent : parents_) {
    for (const project::WorldChild& child : world_[parent].children) {
      if (nodes_.contains(child.node)) {
        steps[child.name][parent] = child.name;
      }
    }
  }
  return steps;
}

NewSteps NodeNaming::stepsAfter(const std::string& newName) const {
  NewSteps steps;
  for (const project::NodeIndex parent : parents_) {
    project::SiblingNames names;
    std::set<std::string> taken;
    for (const project::WorldChild& child : world_[parent].children) {
      std::string step;
      const std::string& name = nodes_.contains(child.node) ? newName : world_[child.node].name;
      names.assign(name, step, [&] { return taken.insert(step).second; });
      if (step != child.name) {
        steps[child.name][parent] = step;
      }
    }
  }
  return steps;
}

const project::WorldNode* NodeNaming::siblingCalled(std::string_view wanted) const {
  for (const project::NodeIndex parent : parents_) {
    const project::NodeIndex sibling = world_.childOf(parent, wanted);
    if (sibling != project::noNode && !nodes_.contains(sibling)) {
      return &world_[sibling];
    }
  }
  return nullptr;
}

} // namespace aetext::features
