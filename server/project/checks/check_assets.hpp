#pragma once

#include "project/project.hpp"

namespace aetext::project {

/// Holds each `asset("…")` of a file against the ids of the project.
void checkAssetUses(const Project& project, const FileFacts& facts,
                    std::vector<language::Diagnostic>& diagnostics);

/// `inState` is for the clip of a controller's state.
std::optional<language::Diagnostic> checkAssetUse(const Project& project, const AssetUse& use, bool inState);

} // namespace aetext::project
