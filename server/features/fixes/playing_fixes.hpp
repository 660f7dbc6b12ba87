#pragma once

#include "features/change.hpp"

namespace aetext::features {

/// The edits of clips that mend a controller's `stuck-value` or `lost-event`. None for any other diagnostic.
std::vector<Action> playingFixes(const Workspace& workspace, const SourceFile& file,
                                 const language::Diagnostic& diagnostic);

} // namespace aetext::features
