#pragma once

#include "features/change.hpp"

namespace aetext::features {

/// The fixes that change another file, or choose among the things of the project, which a diagnostic cannot
/// carry with it.
std::vector<Action> projectFixes(const Workspace& workspace, const SourceFile& file,
                                 const language::Diagnostic& diagnostic);

} // namespace aetext::features
