#pragma once

// What the machine reports, put into short phrases.

#include "language/simulation/machine.hpp"

namespace aetext::features {

/// Such as `needs Speed > 0.1, but it is 0`. Several holds are joined by semicolons.
std::string whyHeld(const language::Controller& controller, const language::Verdict& verdict);

/// A line for each transition that reads the trigger.
std::string whyLost(const language::Controller& controller, const language::LostTrigger& trigger);

} // namespace aetext::features
