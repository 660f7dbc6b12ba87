#pragma once

#include "cli/host.hpp"

namespace aetext::native {

/// Runs all the workspace's jobs on threads of its own, for a caller that has no event loop.
void indexOnAllCores(project::Workspace& workspace, const cli::ProgressReport& report);

} // namespace aetext::native
