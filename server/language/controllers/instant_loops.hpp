#pragma once

#include "language/controllers/check_context.hpp"

namespace aetext::language {

/// Reports one loop of instant transitions for each group of states that has any.
/// Returns the transitions inside those groups, which are not sound.
std::vector<Index> checkInstantLoops(const CheckContext& context);

} // namespace aetext::language
