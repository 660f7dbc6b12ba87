#include "features/diagnostics.hpp"

#include "project/checks/check_project.hpp"
#include "project/config/config.hpp"
#include "project/tests/suite_loader.hpp"

namespace aetext::features {
namespace {

std::vector<language::Diagnostic> silencedAndSorted(const Workspace& workspace, const std::string& path,
                                                    std::vector<language::Diagnostic> diagnostics) {
  if (diagnostics.empty()) {
    return diagnostics;
  }
  if (const auto config = workspace.configFor(path)) {
    config->silence(path, diagnostics);
  }
  language::sortAndLimit(diagnostics);
  return diagnostics;
}

} // namespace

std::vector<language::Diagnostic> diagnose(const Workspace& workspace, const SourceFile& file) {
  std::vector<language::Diagnostic> diagnostics;
  if (file.role() == project::FileRole::Config) {
    diagnostics = project::parseConfig(file.path(), file.text().bytes()).problems;
    language::sortAndLimit(diagnostics);
    return diagnostics;
  }
  if (file.document() != nullptr) {
    diagnostics = file.document()->diagnostics();
  }
  if (project::holdsTests(file)) {
    project::checkAgainstController(workspace, file, diagnostics);
  } else if (const project::Project* game = workspace.projectOf(file);
             game != nullptr && game->index().complete()) {
    project::checkInProject(*game, file.path(), file.facts(), workspace.isTyping(), diagnostics);
    game->formatChecks().check(workspace, file.path(), file.document(), diagnostics);
  }
  return silencedAndSorted(workspace, file.path(), std::move(diagnostics));
}

std::vector<language::Diagnostic> diagnose(const Workspace& workspace, const std::string& path) {
  const project::FileFacts* facts = workspace.isOpen(path) ? nullptr : workspace.facts(path);
  if (facts == nullptr || schema::fileKindOf(path) == schema::FileKind::Tests) {
    const auto file = workspace.file(path);
    return file ? diagnose(workspace, *file) : std::vector<language::Diagnostic>();
  }
  std::vector<language::Diagnostic> diagnostics = facts->diagnostics;
  if (const project::Project* game = workspace.projectOf(path)) {
    project::checkInProject(*game, path, *facts, workspace.isTyping(), diagnostics);
    game->formatChecks().check(workspace, path, nullptr, diagnostics);
  }
  return silencedAndSorted(workspace, path, std::move(diagnostics));
}

} // namespace aetext::features
