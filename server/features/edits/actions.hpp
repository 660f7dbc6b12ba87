#pragma once

#include "features/change.hpp"

namespace aetext::features {

/// The fixes for the diagnostics that touch `range`, then the ways to silence them, then the refactorings.
std::vector<Action> codeActions(const Workspace& workspace, const SourceFile& file, Span range,
                                Asker asker = {});

} // namespace aetext::features
