#pragma once

#include "features/change.hpp"
#include "language/tests/trace.hpp"

namespace aetext::features {

/// Adds a `test` that gives the same input and expects each state that the run came to. It goes into a file
/// that tests this controller, or else into a new one. `controller` must have no errors, and `ticks` has one
/// step for each tick. Without a name it makes one up.
Change saveRunAsTest(const Workspace& workspace, const SourceFile& controller, const language::Trace& ticks,
                     const std::optional<std::string>& name);

} // namespace aetext::features
