#pragma once

#include "features/entities/entity.hpp"

namespace aetext::features {

/// On an id, a key, a node's `name` or an override of that.
std::optional<Resolved> resolveNodeInScene(const Origin& origin, Offset offset);

/// On one name in the label of a `track` or a `frames` block, or in the path of a script or a test.
std::optional<Resolved> resolveNodePath(const Origin& origin, Offset offset);

} // namespace aetext::features
