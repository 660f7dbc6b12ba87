#include "features/edits/new_assets.hpp"

#include "base/names.hpp"
#include "base/paths.hpp"
#include "base/strings.hpp"
#include "features/refactorings/controller_edits.hpp"
#include "features/views/starters.hpp"
#include "project/index/game_folders.hpp"
#include "project/project.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace aetext::features {
namespace {

constexpr std::string_view emptyClipText = "anim version=1 length=1 fps=12 loop=loop {}\n";

bool isPathTaken(const Workspace& workspace, const std::string& path) {
  return workspace.disk().kindOf(path) != project::EntryKind::Missing;
}

/// Judges the file's name, and that of each folder that would be made for it.
std::string objectionToNewPath(const Workspace& workspace, std::string_view path) {
  if (fileNameOf(path).starts_with('.')) {
    return "A file needs a name before its first dot.";
  }
  for (; !fileNameOf(path).empty() && !isPathTaken(workspace, std::string(path)); path = parentOf(path)) {
    if (std::string objection = objectionToFileName(fileNameOf(path)); !objection.empty()) {
      return objection;
    }
  }
  return {};
}

Change newAsset(const Workspace& workspace, const std::string& path, std::string_view text) {
  if (std::string objection = objectionToNewPath(workspace, path); !objection.empty()) {
    return refuse(std::move(objection));
  }
  // A `.meta` that was left behind would give the new asset the id of an old one.
  for (const std::string& each : {path, project::metaOf(path)}) {
    if (isPathTaken(workspace, each)) {
      return refuse(std::string(fileNameOf(each)) + " already exists, and was left as it is.");
    }
  }
  Change created{{fileToCreate(path, std::string(text))}};
  if (auto meta = newMetaFor(workspace, path, project::freshAssetId())) {
    created.files.push_back(std::move(*meta));
  }
  return created;
}

/// `WallJump` for `player_wall_jump.aeanim` in `player.aectrl`.
std::string stateNameForClip(std::string_view clipPath, std::string_view controllerPath) {
  constexpr std::string_view separators = "_- ";
  std::string_view stem = stemOf(clipPath);
  const std::string_view owner = stemOf(controllerPath);
  if (stem.size() > owner.size() + 1 && stem.starts_with(owner) &&
      separators.find(stem[owner.size()]) != std::string_view::npos) {
    stem.remove_prefix(owner.size() + 1);
  }
  std::string name;
  bool startsWord = true;
  for (const char letter : stem) {
    const bool separates = separators.find(letter) != std::string_view::npos;
    if (!separates) {
      name += startsWord && letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
    }
    startsWord = separates;
  }
  return name.empty() ? "State" : name;
}

std::string unusedStateName(const std::string& wanted, const language::Controller& controller,
                            std::set<std::string>& added) {
  std::string name = wanted;
  for (unsigned number = 2; controller.findState(name) != language::noIndex || !added.insert(name).second;
       ++number) {
    name = wanted + ' ' + std::to_string(number);
  }
  return name;
}

} // namespace

std::optional<FileEdit> newMetaFor(const Workspace& workspace, const std::string& path, project::AssetId id) {
  const schema::AssetKind kind = schema::assetKindOf(path);
  const auto root = project::findProjectRoot(workspace.disk(), parentOf(path));
  const project::Project* game = workspace.projectOf(path);
  const bool isScanned =
      game != nullptr ? game->index().scans(path) : root && project::FileIndex(*root).scans(path);
  const bool isAnimation = kind == schema::AssetKind::Clip || kind == schema::AssetKind::Controller;
  if (!isScanned || !isAnimation || isPathTaken(workspace, project::metaOf(path))) {
    return std::nullopt;
  }
  return fileToCreate(project::metaOf(path), project::newMetaText(kind, id));
}

Change newClip(const Workspace& workspace, const std::string& path) {
  if (project::roleOf(path) != project::FileRole::Clip) {
    return refuse("A clip's name must end in .aeanim.");
  }
  return newAsset(workspace, path, emptyClipText);
}

Change newController(const Workspace& workspace, std::string path, std::string_view starterName) {
  const auto starter = std::ranges::find(starters(), starterName, &Starter::name);
  if (starter == starters().end()) {
    return refuse("There is no starter called " + inQuotes(starterName) + ".");
  }
  if (workspace.disk().kindOf(path) == project::EntryKind::Folder) {
    return refuse(path + " is a folder. Name the file to write.");
  }
  path += extensionOf(path).empty() ? ".aectrl" : "";
  if (project::roleOf(path) != project::FileRole::Controller) {
    return refuse("The name of a controller must end in .aectrl.");
  }
  return newAsset(workspace, path, starter->text);
}

Change addStatesForClips(const Workspace& workspace, const SourceFile& controller,
                         const std::vector<std::string>& paths) {
  const project::Project* game = workspace.projectOf(controller);
  if (game == nullptr || controller.role() != project::FileRole::Controller) {
    return refuse("Clips can be added only to a controller inside a project.");
  }
  std::vector<FileEdit> metas;
  std::vector<language::NewBlock> states;
  std::vector<std::string> leftOut;
  std::set<std::string> names;
  std::set<std::string> seen;
  for (const std::string& path : paths) {
    if (project::roleOf(path) != project::FileRole::Clip || !seen.insert(path).second) {
      continue;
    }
    const project::Asset* clip = game->assets().ofFile(path);
    const project::AssetId id = clip != nullptr ? clip->id : project::freshAssetId();
    auto meta =
        clip == nullptr && workspace.projectOf(path) == game ? newMetaFor(workspace, path, id) : std::nullopt;
    if (clip == nullptr && !meta) {
      leftOut.push_back(fmt::format("{} has no id in this controller's project.", fileNameOf(path)));
      continue;
    }
    if (clip != nullptr && game->assets().find(id) != clip) {
      leftOut.push_back(
          fmt::format("{} has the id of {}, which a state would play instead. Give it a new id first.",
                      fileNameOf(path), game->assets().find(id)->name()));
      continue;
    }
    if (meta) {
      metas.push_back(std::move(*meta));
    }
    const std::string name = unusedStateName(stateNameForClip(path, controller.path()),
                                             *controller.document()->controller(), names);
    states.push_back({"state", name, {{"clip", id.reference()}}});
  }
  if (states.empty()) {
    return refuse(leftOut.empty() ? "None of these files is a clip." : leftOut.front());
  }
  Change change = addStates(controller, states);
  if (!change.isRefused()) {
    change.files.insert(change.files.begin(), metas.begin(), metas.end());
    change.notices = std::move(leftOut);
  }
  return change;
}

} // namespace aetext::features
