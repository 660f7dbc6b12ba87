#pragma once

#include "features/change.hpp"

namespace aetext::features {

/// The fixes for the diagnostics that touch `range`, then the ways to silence them, then the refactorings.
std::vector<Action> codeActions(const Workspace& workspace, const SourceFile& file, Span range);

/// The safe fixes of all that is not silenced.
std::vector<TextEdit> fixAll(const Workspace& workspace, const SourceFile& file);

/// Edits an open buffer until `fixAll` finds no more.
void applySafeFixes(Workspace& workspace, SourceFile& buffer);

} // namespace aetext::features
