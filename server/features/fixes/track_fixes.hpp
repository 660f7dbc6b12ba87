#pragma once

#include "features/entities/entity.hpp"

namespace aetext::features {

/// For a track of the origin's clip that will not play as it is written: another node, field or kind for it,
/// or a change to the player, the body or the other clip that is in its way.
std::vector<Action> trackFixes(const Origin& origin, const language::Diagnostic& diagnostic);

} // namespace aetext::features
