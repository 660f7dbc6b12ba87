#pragma once

#include "language/merge/plan.hpp"

namespace aetext::language {

/// Disputes each state, param, node or action that one side deleted and the other newly uses, and those uses.
void disputeLostNames(MergePlan& plan);

} // namespace aetext::language
