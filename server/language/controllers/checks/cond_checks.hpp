#pragma once

#include "language/controllers/checks/unknown_names.hpp"

namespace aetext::language {

/// Holds a cond against its param: that it exists, that the op fits it, and that the value does what it says.
void checkCond(const CheckContext& context, UnknownNames& unknown, const Transition& transition,
               const Cond& cond);

} // namespace aetext::language
