#include "features/project/actions.hpp"

#include "features/fixes.hpp"
#include "features/project/diagnostics.hpp"
#include "features/project/project_fixes.hpp"
#include "features/project/silencing.hpp"
#include "features/refactorings.hpp"

#include <set>

namespace aetext::features {
namespace {

/// A selection may hold a thousand, and nobody reads a menu that long.
constexpr std::size_t maxDiagnosticsWithActions = 100;
/// Fixes that overlap, or that bring others to light, need a further pass.
constexpr int mostFixPasses = 100;

ProjectAction actionInFile(const SourceFile& file, Action action) {
  return {std::move(action.title), action.kind, {{file.path(), std::move(action.edits)}}, action.preferred};
}

std::vector<ProjectAction> ownFixes(const SourceFile& file, const language::Diagnostic& diagnostic) {
  std::vector<ProjectAction> actions;
  if (file.document() != nullptr) {
    for (Action& action : quickFixes(*file.document(), diagnostic)) {
      actions.push_back(actionInFile(file, std::move(action)));
    }
    return actions;
  }
  // A script's fixes only ever replace text.
  for (const language::Fix& fix : diagnostic.fixes) {
    actions.push_back(
        actionInFile(file, {fix.title, ActionKind::QuickFix, {{fix.target, fix.text}}, actions.empty()}));
  }
  return actions;
}

} // namespace

std::vector<ProjectAction> codeActions(const Workspace& workspace, const SourceFile& file, Span range) {
  std::vector<language::Diagnostic> diagnostics = diagnose(workspace, file);
  std::erase_if(diagnostics,
                [&](const language::Diagnostic& diagnostic) { return !diagnostic.span.touches(range); });
  diagnostics.erase(diagnostics.begin() +
                        static_cast<std::ptrdiff_t>(std::min(diagnostics.size(), maxDiagnosticsWithActions)),
                    diagnostics.end());

  std::vector<ProjectAction> actions;
  const auto add = [&](std::vector<ProjectAction> fixes, const language::Diagnostic& diagnostic) {
    for (ProjectAction& fix : fixes) {
      fix.diagnostic = diagnostic;
      actions.push_back(std::move(fix));
    }
  };
  for (const language::Diagnostic& diagnostic : diagnostics) {
    add(ownFixes(file, diagnostic), diagnostic);
    add(projectFixes(workspace, file, diagnostic), diagnostic);
  }
  std::set<std::string> titles;
  for (const language::Diagnostic& diagnostic : diagnostics) {
    std::vector<ProjectAction> fixes = silencingFixes(workspace, file, diagnostic);
    std::erase_if(fixes, [&](const ProjectAction& fix) { return !titles.insert(fix.title).second; });
    add(std::move(fixes), diagnostic);
  }
  if (file.document() != nullptr) {
    for (Action& action : refactorings(*file.document(), range.start)) {
      actions.push_back(actionInFile(file, std::move(action)));
    }
  }
  return actions;
}

std::vector<TextEdit> fixAll(const Workspace& workspace, const SourceFile& file) {
  if (file.document() == nullptr) {
    return {};
  }
  return safeFixes(*file.document(), diagnose(workspace, file));
}

void applySafeFixes(Workspace& workspace, SourceFile& buffer) {
  for (int pass = 0; pass < mostFixPasses; ++pass) {
    std::vector<TextEdit> edits = fixAll(workspace, buffer);
    if (edits.empty()) {
      break;
    }
    workspace.edit(buffer, {0, buffer.text().size()}, applyEdits(buffer.text().bytes(), std::move(edits)));
  }
}

} // namespace aetext::features
