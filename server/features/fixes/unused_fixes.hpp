#pragma once

#include "features/change.hpp"
#include "project/project.hpp"

namespace aetext::features {

/// For `unset-param`, `unused-asset`, and a `missing-meta` whose `.meta` was left behind. None for other
/// codes.
std::vector<Action> fixesForUnused(const Workspace& workspace, const project::Project& game,
                                   const SourceFile& file, const language::Diagnostic& diagnostic);

} // namespace aetext::features
