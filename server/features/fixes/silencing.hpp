#pragma once

#include "features/change.hpp"

namespace aetext::features {

/// The entries for `aetext.json` that would silence it, the narrowest first.
std::vector<Action> silencingFixes(const Workspace& workspace, const SourceFile& file,
                                   const language::Diagnostic& diagnostic);

} // namespace aetext::features
