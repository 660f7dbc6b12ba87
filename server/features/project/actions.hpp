#pragma once

#include "features/change.hpp"
#include "features/changes.hpp"

namespace aetext::features {

struct ProjectAction {
  std::string title;
  ActionKind kind = ActionKind::QuickFix;
  std::vector<FileEdit> files;
  bool preferred = false;
  /// What a quick fix mends.
  std::optional<language::Diagnostic> diagnostic = {};
};

inline ProjectAction fixInFile(std::string title, FileEdit edit) {
  return {std::move(title), ActionKind::QuickFix, {std::move(edit)}};
}

/// The fixes for the diagnostics that touch `range`, then the ways to silence them, then the refactorings.
std::vector<ProjectAction> codeActions(const Workspace& workspace, const SourceFile& file, Span range);

/// The safe fixes of all that is not silenced.
std::vector<TextEdit> fixAll(const Workspace& workspace, const SourceFile& file);

/// Edits an open buffer until `fixAll` finds no more.
void applySafeFixes(Workspace& workspace, SourceFile& buffer);

} // namespace aetext::features
