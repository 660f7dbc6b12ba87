#pragma once

#include "project/project.hpp"

namespace aetext::project {

/// The tracks that are at odds among the clips of one controller. `Project::clipConflicts` keeps the answer.
DiagnosticsByPath findClipConflicts(const Project& project, AssetId controller);

} // namespace aetext::project
