#include "features/edits/actions.hpp"

#include "features/diagnostics.hpp"
#include "features/edits/gate.hpp"
#include "features/fixes/dropping.hpp"
#include "features/fixes/fixes.hpp"
#include "features/fixes/old_scenes.hpp"
#include "features/fixes/project_fixes.hpp"
#include "features/fixes/silencing.hpp"
#include "features/refactorings/refactorings.hpp"
#include "project/index/text_cache.hpp"

#include <algorithm>
#include <set>

namespace aetext::features {
namespace {

/// A selection may hold a thousand, and nobody reads a menu that long.
constexpr std::size_t maxDiagnosticsWithActions = 100;
/// The gate may read the whole file for each fix, so in a large one fewer are offered.
constexpr std::size_t minDiagnosticsWithActions = 4;
constexpr std::size_t mostBytesGated = 2'000'000;

void dropFixesThatDamageOtherFiles(const Workspace& workspace, const SourceFile& file,
                                   std::vector<Action>& fixes) {
  project::TextCache texts(workspace);
  const auto damages = [&](const FileEdit& entry) {
    return entry.kind == FileEditKind::Change && entry.path != file.path() &&
           isClosedAndNotUtf8(workspace, entry.path, texts[entry.path]);
  };
  std::erase_if(fixes, [&](const Action& fix) { return std::ranges::any_of(fix.change.files, damages); });
}

} // namespace

std::vector<Action> codeActions(const Workspace& workspace, const SourceFile& file, Span range, Asker asker) {
  std::vector<language::Diagnostic> diagnostics = diagnose(workspace, file);
  std::erase_if(diagnostics,
                [&](const language::Diagnostic& diagnostic) { return !diagnostic.span.touches(range); });
  const std::size_t most = std::clamp(mostBytesGated / (file.text().bytes().size() + 1),
                                      minDiagnosticsWithActions, maxDiagnosticsWithActions);
  diagnostics.erase(diagnostics.begin() + static_cast<std::ptrdiff_t>(std::min(diagnostics.size(), most)),
                    diagnostics.end());

  const Origin origin{workspace, file};
  std::vector<Action> actions;
  const auto add = [&](std::vector<Action> fixes, const language::Diagnostic& diagnostic) {
    for (Action& fix : fixes) {
      fix.diagnostic = diagnostic;
      actions.push_back(std::move(fix));
    }
  };
  // One renewal mends all the ids of a file, and one retargeting many of its tracks.
  std::set<language::Code> offered;
  for (const language::Diagnostic& diagnostic : diagnostics) {
    const std::size_t earlier = actions.size();
    add(diagnostic.code == language::Code::OldVersion ? sceneUpgrades(file) : quickFixes(file, diagnostic),
        diagnostic);
    const bool hasOwnFix = actions.size() > earlier;
    const bool mendsMany =
        diagnostic.code == language::Code::DuplicateId || diagnostic.code == language::Code::MissingNode;
    if (!mendsMany || offered.insert(diagnostic.code).second) {
      add(projectFixes(origin, diagnostic), diagnostic);
    }
    if (!hasOwnFix) {
      add(choicesOfFix(file, diagnostic, droppingFixes(origin, diagnostic)), diagnostic);
    }
  }
  std::set<std::string> titles;
  for (const language::Diagnostic& diagnostic : diagnostics) {
    std::vector<Action> fixes = silencingFixes(workspace, file, diagnostic);
    std::erase_if(fixes, [&](const Action& fix) { return !titles.insert(fix.title).second; });
    add(std::move(fixes), diagnostic);
  }
  dropFixesThatDamageOtherFiles(workspace, file, actions);
  for (Action& action : refactorings(workspace, file, range.start, asker)) {
    actions.push_back(std::move(action));
  }
  return actions;
}

} // namespace aetext::features
