#pragma once

// What `project.aego` declares: events, input actions, input contexts and physics layers.

#include "features/entities/entity.hpp"

namespace aetext::features {

/// By its name in `project.aego`, a clip or a script. A scene names a layer by its number, or in a mask.
std::optional<Resolved> resolveSetting(const Origin& origin, Offset offset);

} // namespace aetext::features
