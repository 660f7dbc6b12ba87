#pragma once

#include "features/entities/entity.hpp"

namespace aetext::features {

inline constexpr std::size_t maxRetargetings = 3;

struct NodeAtPath {
  std::string path;
  project::NodeIndex node = project::noNode;
};

/// `start`, and then the nodes below it level by level, until there are `enough`.
std::vector<NodeAtPath> nodesBelow(const project::World& world, NodeAtPath start, std::size_t enough);

/// For the track whose label is at `label` and leads to no node: each action points it at a likely one, along
/// with the tracks of every clip that go wrong in the same way.
std::vector<Action> retargetings(const Origin& origin, Span label);

} // namespace aetext::features
