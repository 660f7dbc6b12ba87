#pragma once

#include "features/entities/entity.hpp"

namespace aetext::features {

/// A node of a project's scenes. A path may mean several, which have one name.
struct ChosenNodes {
  /// Not empty, and none is the nameless one above a file's nodes.
  std::vector<project::NodeIndex> nodes;
  /// The blocks that the ids and keys which mention it lead to.
  std::vector<const project::SceneNode*> blocks;
  /// Set for an id that an instance gives out, which is then declared there rather than in the prefab.
  std::optional<Span> innerId = {};
};

std::unique_ptr<const Entity> sceneNodeEntity(const Origin& origin, ChosenNodes chosen);

} // namespace aetext::features
