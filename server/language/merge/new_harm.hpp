#pragma once

#include "language/merge/writer.hpp"

namespace aetext::language {

/// Checks the result, and disputes whatever has a part in an error or a dead transition that neither side
/// had, or in the loss of a side's entry state. Returns whether there is any.
bool disputeNewHarm(MergePlan& plan, const WrittenMerge& written);

} // namespace aetext::language
