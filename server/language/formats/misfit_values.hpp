#pragma once

#include "language/findings.hpp"
#include "schema/faults.hpp"

namespace aetext::language {

/// Says what the engine makes of a value that does not fit, and offers the value that was most likely meant.
void reportMisfitValue(const schema::Fault& fault, Code refusal, Findings& findings);

} // namespace aetext::language
