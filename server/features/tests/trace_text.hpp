#pragma once

// Writes a run as a `test` that plays it again.

#include "language/tests/suite.hpp"
#include "language/tests/trace.hpp"

namespace aetext::features {

/// The steps that give the trace's input, and then expect the state that it ends in.
std::vector<language::TestStep> stepsOfTrace(const language::Trace& trace, language::Index endState);

/// A `test` block with steps from `stepsOfTrace`, not indented and without a final newline.
std::string testBlockText(const language::Controller& controller, std::string_view name,
                          std::span<const language::TestStep> steps);

} // namespace aetext::features
