#pragma once

#include "language/controllers/checks/check_context.hpp"

namespace aetext::language {

/// Reports the transitions that the engine can never pick. Returns, for each transition, whether it is one.
std::vector<bool> checkDeadTransitions(const CheckContext& context);

} // namespace aetext::language
