#pragma once

#include "features/entities/entity.hpp"

namespace aetext::features {

/// In a `node("…")`, or where a node is given that id.
std::optional<Resolved> resolveNodeId(const Origin& origin, Offset offset);

/// On the label of a `track` or a `frames` block.
std::optional<Resolved> resolveNodePath(const Origin& origin, Offset offset);

/// What `path` leads to from the nodes that play the clip in `file`.
std::vector<project::NodeIndex> nodesAtPath(const project::Project& game, const SourceFile& file,
                                            std::string_view path);

} // namespace aetext::features
