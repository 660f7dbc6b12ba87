#pragma once

#include "features/entities/entity.hpp"

namespace aetext::features {

/// A script or one of its fields: in a script, a scene, a prefab or a track's `prop`.
std::optional<Resolved> resolveScript(const Origin& origin, Offset offset);

} // namespace aetext::features
