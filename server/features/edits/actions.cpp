#include "features/edits/actions.hpp"

#include "features/diagnostics.hpp"
#include "features/edits/project_fixes.hpp"
#include "features/edits/silencing.hpp"
#include "features/fixes.hpp"
#include "features/refactorings.hpp"

#include <set>

namespace aetext::features {
namespace {

/// A selection may hold a thousand, and nobody reads a menu that long.
constexpr std::size_t maxDiagnosticsWithActions = 100;

} // namespace

std::vector<Action> codeActions(const Workspace& workspace, const SourceFile& file, Span range) {
  std::vector<language::Diagnostic> diagnostics = diagnose(workspace, file);
  std::erase_if(diagnostics,
                [&](const language::Diagnostic& diagnostic) { return !diagnostic.span.touches(range); });
  diagnostics.erase(diagnostics.begin() +
                        static_cast<std::ptrdiff_t>(std::min(diagnostics.size(), maxDiagnosticsWithActions)),
                    diagnostics.end());

  std::vector<Action> actions;
  const auto add = [&](std::vector<Action> fixes, const language::Diagnostic& diagnostic) {
    for (Action& fix : fixes) {
      fix.diagnostic = diagnostic;
      actions.push_back(std::move(fix));
    }
  };
  for (const language::Diagnostic& diagnostic : diagnostics) {
    add(quickFixes(file, diagnostic), diagnostic);
    add(projectFixes(workspace, file, diagnostic), diagnostic);
  }
  std::set<std::string> titles;
  for (const language::Diagnostic& diagnostic : diagnostics) {
    std::vector<Action> fixes = silencingFixes(workspace, file, diagnostic);
    std::erase_if(fixes, [&](const Action& fix) { return !titles.insert(fix.title).second; });
    add(std::move(fixes), diagnostic);
  }
  for (Action& action : refactorings(file, range.start)) {
    actions.push_back(std::move(action));
  }
  return actions;
}

} // namespace aetext::features
