#pragma once

#include "project/project.hpp"

namespace aetext::project {

/// Holds each `asset("…")` of a file against the ids of the project.
void checkAssetUses(const Project& project, const FileFacts& facts,
                    std::vector<language::Diagnostic>& diagnostics);

} // namespace aetext::project
