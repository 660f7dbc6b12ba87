#pragma once

#include "language/controllers/checks/check_context.hpp"

namespace aetext::language {

/// Hints at presses that come at a time when nothing can use them.
/// `dead` marks the transitions that can never fire, which have a warning already.
void checkLostTriggers(const CheckContext& context, const std::vector<bool>& dead);

} // namespace aetext::language
