#pragma once

#include "features/entities/entity.hpp"

namespace aetext::features {

/// In a clip, a script or `project.aego`.
std::optional<Resolved> resolveEvent(const Origin& origin, Offset offset);

} // namespace aetext::features
