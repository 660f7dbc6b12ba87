#include "features/fixes/silencing.hpp"

#include "base/paths.hpp"
#include "base/strings.hpp"
#include "project/config/config_edits.hpp"
#include "project/index/game_folders.hpp"
#include "project/project.hpp"

namespace aetext::features {
namespace {

/// The one that applies to the file, or else where a new one belongs.
std::string configPathFor(const Workspace& workspace, const SourceFile& file) {
  if (const auto config = workspace.configFor(file.path())) {
    return config->path;
  }
  const project::Project* game = workspace.projectOf(file);
  const std::string folder = game != nullptr ? game->root() : workspace.includedFolderOf(file.path());
  return joinPath(isWithin(file.path(), folder) ? folder : parentOf(file.path()), project::configFileName);
}

} // namespace

std::vector<Action> silencingFixes(const Workspace& workspace, const SourceFile& file,
                                   const language::Diagnostic& diagnostic) {
  if (diagnostic.severity == language::Severity::Error || !project::canBeSilenced(diagnostic.code) ||
      file.path().empty()) {
    return {};
  }
  const std::string configPath = configPathFor(workspace, file);
  const auto config = workspace.text(configPath);
  std::vector<Action> fixes;
  const auto offerRule = [&](const std::string& scope, const project::IgnoreRule& rule) {
    const std::string title =
        "Ignore " + std::string(language::infoFor(diagnostic.code).name) + ' ' + scope + " (aetext.json)";
    if (!config) {
      fixes.push_back(
          {title, ActionKind::QuickFix, {{fileToCreate(configPath, project::newConfigText(rule))}}});
    } else if (const auto edit = project::addRuleEdit(*config, rule)) {
      fixes.push_back({title, ActionKind::QuickFix, {{{configPath, {*edit}}}}});
    }
  };
  const std::string relativePath(relativeTo(file.path(), parentOf(configPath)));
  if (!diagnostic.subjects.empty() && !diagnostic.subjects.front().name.empty()) {
    const language::Symbol& subject = diagnostic.subjects.front();
    offerRule("for the " + std::string(nounFor(subject.kind)) + ' ' + inQuotes(subject.name),
              {diagnostic.code, relativePath, {subject}});
  }
  offerRule("in this file", {diagnostic.code, relativePath});
  offerRule("everywhere", {diagnostic.code});
  return fixes;
}

} // namespace aetext::features
