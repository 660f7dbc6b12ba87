#pragma once

#include "features/project/actions.hpp"

namespace aetext::features {

/// The fixes that change another file or need a new id, which a diagnostic cannot carry with it.
std::vector<ProjectAction> projectFixes(const Workspace& workspace, const SourceFile& file,
                                        const language::Diagnostic& diagnostic);

} // namespace aetext::features
