#pragma once

#include "language/controllers/check_context.hpp"

namespace aetext::language {

/// Reports groups of states that the machine goes round for ever while the params are held steady.
void checkFlipFlops(const CheckContext& context);

} // namespace aetext::language
