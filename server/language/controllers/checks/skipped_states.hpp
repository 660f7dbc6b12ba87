#pragma once

#include "language/controllers/checks/check_context.hpp"

namespace aetext::language {

/// Hints at states that are left in the tick they are entered.
/// `dead` marks the transitions that can never fire, which have a warning already.
void checkSkippedStates(const CheckContext& context, const std::vector<bool>& dead);

} // namespace aetext::language
