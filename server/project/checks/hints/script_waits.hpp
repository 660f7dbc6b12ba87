#pragma once

#include "project/project.hpp"

namespace aetext::project {

/// Whether the cond, which must be sound, fails until its param is set.
bool waitsForSetter(const language::Controller& controller, const language::Cond& cond);

/// Warns of params that conds wait for and no script sets. Silent unless all that could set them is in sight.
void checkUnsetParams(const Project& project, const std::string& path, const ControllerFacts& controller,
                      std::vector<language::Diagnostic>& diagnostics);

/// Takes away the `dead-end` of a single state that a script may wait for, as it does to end a life.
void dropAwaitedDeadEnds(const Project& project, const std::string& path,
                         std::vector<language::Diagnostic>& diagnostics);

} // namespace aetext::project
