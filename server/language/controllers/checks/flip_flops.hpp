#pragma once

#include "language/controllers/checks/check_context.hpp"

namespace aetext::language {

/// Reports groups of states that the machine goes round for ever while the params are held steady.
/// `dead` marks the transitions that can never fire.
void checkFlipFlops(const CheckContext& context, const std::vector<bool>& dead);

} // namespace aetext::language
