#pragma once

#include "language/controllers/checks/check_context.hpp"

namespace aetext::language {

/// Hints at states that no way leads to. Silent if a broken transition might lead anywhere.
void checkUnreachableStates(const CheckContext& context);

/// Hints at params that no cond reads. Silent if a broken cond might read any.
void checkUnusedParams(const CheckContext& context);

} // namespace aetext::language
