#pragma once

#include "features/entities/entity.hpp"

namespace aetext::features {

/// On an id, a key, a node's `name` or an override of that.
std::optional<Resolved> resolveNodeInScene(const Origin& origin, Offset offset);

/// On one name in the label of a `track` or a `frames` block, or in a script's path.
std::optional<Resolved> resolveNodePath(const Origin& origin, Offset offset);

/// What `path` leads to from the nodes that play the clip in `file`.
std::vector<project::NodeIndex> nodesAtPath(const project::Project& game, const SourceFile& file,
                                            std::string_view path);

} // namespace aetext::features
