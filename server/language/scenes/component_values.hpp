#pragma once

// What the values of one component show beyond their types.

#include "language/findings.hpp"
#include "schema/checked_block.hpp"

namespace aetext::language {

/// Reports the keys of curves that never count, and the effects of a PostProcess that cannot be drawn. No
/// export fails for a preset's effects until a scene has them.
void checkComponentValues(const schema::CheckedBlock& component, bool isPreset, Findings& findings);

} // namespace aetext::language
