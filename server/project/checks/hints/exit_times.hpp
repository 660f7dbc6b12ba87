#pragma once

#include "project/project.hpp"

namespace aetext::project {

/// Holds exitTimes against the lengths of their clips: `late-exit`, and `lost-trigger` and `dead-end` where
/// only the clip tells. `diagnostics` has those of the controller alone.
void checkExitTimes(const Project& project, const ControllerFacts& controller,
                    std::vector<language::Diagnostic>& diagnostics);

} // namespace aetext::project
