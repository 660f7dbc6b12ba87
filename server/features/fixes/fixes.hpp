#pragma once

#include "features/change.hpp"

#include <span>

namespace aetext::features {

/// An action for each of the diagnostic's `fixes` that passes the gate, the best one first.
std::vector<Action> quickFixes(const SourceFile& file, const language::Diagnostic& diagnostic);

/// The same for other `fixes` than its own, among which only the user can choose. So none is preferred.
std::vector<Action> choicesOfFix(const SourceFile& file, language::Diagnostic diagnostic,
                                 std::vector<language::Fix> fixes);

/// The edits of every fix that cannot change the intent. Of two that overlap only the first is taken, so
/// checking the result again may find more.
std::vector<TextEdit> safeFixes(const language::Document& document,
                                std::span<const language::Diagnostic> diagnostics);

} // namespace aetext::features
