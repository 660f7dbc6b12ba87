#pragma once

#include "features/entities/node_paths.hpp"

#include <set>

namespace aetext::features {

/// The places that give some nodes their one name, and all the nodes that get it from those places: a node of
/// a prefab shares its name with its copies in every instance.
class NodeNaming {
public:
  /// `nodes` have that name.
  NodeNaming(const project::Project& game, const std::vector<project::NodeIndex>& nodes, std::string name);

  /// The blocks whose `name` it is, written or by default.
  const std::vector<const project::SceneNode*>& blocks() const { return blocks_; }
  const std::vector<project::NameOverride>& overrides() const { return overrides_; }

  /// What paths call the nodes now.
  NewSteps presentSteps() const;
  /// What changes with a new name. Siblings of one name are numbered, so that may include others.
  NewSteps stepsAfter(const std::string& newName) const;
  /// A sibling of one of the nodes that has that name, or null.
  const project::WorldNode* siblingCalled(std::string_view wanted) const;

private:
  void addOverrides(const std::set<const project::SceneNode*>& writers);

  const project::World& world_;
  const project::NodeDirectory& directory_;
  std::string name_;
  std::vector<const project::SceneNode*> blocks_;
  std::vector<project::NameOverride> overrides_;
  std::set<project::NodeIndex> nodes_;
  std::set<project::NodeIndex> parents_;
};

} // namespace aetext::features
