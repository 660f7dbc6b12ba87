#pragma once

#include "features/changes.hpp"
#include "language/document.hpp"

#include <span>

namespace aetext::features {

/// The edits for each of the diagnostic's `fixes`, the best one first.
std::vector<Action> quickFixes(const language::Document& document, const language::Diagnostic& diagnostic);

/// The edits of every fix that cannot change the intent. Of two that overlap only the first is taken, so
/// checking the result again may find more.
std::vector<TextEdit> safeFixes(const language::Document& document,
                                std::span<const language::Diagnostic> diagnostics);

} // namespace aetext::features
