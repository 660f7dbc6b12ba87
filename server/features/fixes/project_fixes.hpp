#pragma once

#include "features/change.hpp"

namespace aetext::features {

/// The fixes that change another file or need a new id, which a diagnostic cannot carry with it.
std::vector<Action> projectFixes(const Workspace& workspace, const SourceFile& file,
                                 const language::Diagnostic& diagnostic);

} // namespace aetext::features
