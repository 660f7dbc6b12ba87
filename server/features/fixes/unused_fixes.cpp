#include "features/fixes/unused_fixes.hpp"

#include "base/paths.hpp"
#include "base/strings.hpp"
#include "features/edits/gate.hpp"
#include "features/edits/new_assets.hpp"
#include "features/edits/text_edits.hpp"
#include "features/refactorings/controller_edits.hpp"
#include "project/checks/hints/script_waits.hpp"
#include "project/checks/hints/unused_assets.hpp"
#include "project/index/game_folders.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace aetext::features {
namespace {

/// The files of one type that have lost their `.meta`, and the places of those that have left one behind.
struct PartedFiles {
  std::set<std::string> withoutMeta;
  std::set<std::string> gone;
};

/// Those with the extension of `path`. The index holds no pictures or sounds, so its folder is listed too.
PartedFiles partedFilesLike(const Workspace& workspace, const project::FileIndex& index,
                            const std::string& path) {
  const std::string extension = extensionOf(path);
  PartedFiles parted;
  const auto consider = [&](const std::string& file) {
    if (extensionOf(file) == extension && index.find(project::metaOf(file)) == nullptr &&
        workspace.disk().kindOf(project::metaOf(file)) == project::EntryKind::Missing &&
        workspace.disk().kindOf(file) == project::EntryKind::File) {
      parted.withoutMeta.insert(file);
    }
  };
  for (const auto& [other, file] : index.files()) {
    if (!file.scanned) {
      continue;
    }
    if (file.role() != project::FileRole::Meta) {
      consider(other);
    } else if (const std::string_view source = project::sourceOfMeta(other);
               extensionOf(source) == extension) {
      if (project::isOrphanMeta(index, other)) {
        parted.gone.emplace(source);
      }
    }
  }
  const std::string folder(parentOf(path));
  for (const project::FolderEntry& entry :
       workspace.disk().list(folder).value_or(std::vector<project::FolderEntry>())) {
    consider(joinPath(folder, entry.name));
  }
  return parted;
}

/// The one of `others` that has the name of `path`, as after a move; or else the one in its folder, as after
/// a rename. Empty if there is none, or several.
std::string onlyCounterpart(const std::string& path, const std::set<std::string>& others) {
  for (const auto partOf : {&fileNameOf, &parentOf}) {
    const auto fits = [&](const std::string& other) { return partOf(other) == partOf(path); };
    if (const auto count = std::ranges::count_if(others, fits); count > 0) {
      return count == 1 ? *std::ranges::find_if(others, fits) : std::string();
    }
  }
  return {};
}

/// `path` is a file without a `.meta`, or where the file of an orphan was. Each must be the other's only
/// match.
Action reattachMeta(const Workspace& workspace, const project::Project& game, const std::string& path) {
  const PartedFiles parted = partedFilesLike(workspace, game.index(), path);
  const std::string from = parted.gone.contains(path) ? path : onlyCounterpart(path, parted.gone);
  const std::string to = from.empty() ? "" : onlyCounterpart(from, parted.withoutMeta);
  if (to.empty() || onlyCounterpart(to, parted.gone) != from || (path != from && path != to)) {
    return {};
  }
  const std::string meta = project::metaOf(from);
  const auto text = workspace.text(meta);
  // If another file has taken the id since, this would make a duplicate.
  if (!text || game.assets().find(game.detailsOf<project::MetaFacts>(meta)->entries.front().id) != nullptr) {
    return {};
  }
  return {
      fmt::format("Reattach {} to {}", fileNameOf(meta), relativeTo(to, game.root())),
      ActionKind::QuickFix,
      {{fileToCreate(project::metaOf(to), std::string(text->bytes())), {meta, {}, FileEditKind::Delete}}}};
}

Action deleteUnused(const SourceFile& file) {
  Action action{fmt::format("Delete {}", fileNameOf(file.path())),
                ActionKind::QuickFix,
                {{{file.path(), {}, FileEditKind::Delete}}}};
  if (file.role() != project::FileRole::Meta) {
    action.title += " and its .meta";
    action.change.files.push_back({project::metaOf(file.path()), {}, FileEditKind::Delete});
  }
  return action;
}

Action removeWaitingTransitions(const SourceFile& file, const std::string& paramName) {
  if (!objectionToRearranging(file).empty()) {
    return {};
  }
  const language::Controller& controller = *file.document()->controller();
  const language::Index param = controller.findParam(paramName);
  const auto waits = [&](const language::Cond& cond) {
    return cond.param == param && project::waitsForSetter(controller, cond);
  };
  std::vector<Span> blocks;
  for (const language::Transition& transition : controller.transitions) {
    if (transition.sound && std::ranges::any_of(transition.conds, waits)) {
      blocks.push_back(file.document()->tree().member(transition.member).span());
    }
  }
  return {fmt::format("Remove {} waiting for {}", countOf(blocks.size(), "transition"), inQuotes(paramName)),
          ActionKind::QuickFix, gate(file, removeAll(file.text(), blocks))};
}

} // namespace

std::vector<Action> unsetParamFixes(const SourceFile& file, const language::Diagnostic& diagnostic) {
  std::vector<Action> actions;
  offer(actions, removeWaitingTransitions(file, diagnostic.subjects.front().name));
  return actions;
}

std::vector<Action> unusedAssetFixes(const Origin& origin, const language::Diagnostic& diagnostic) {
  const bool isMeta = origin.file.role() == project::FileRole::Meta;
  std::vector<Action> actions;
  if (isMeta) {
    const std::string source(project::sourceOfMeta(origin.file.path()));
    offer(actions, reattachMeta(origin.workspace, *origin.game, source));
  }
  // A `.meta` that is still referred to is the only record of what those references meant.
  if (!isMeta || diagnostic.related.empty()) {
    offer(actions, deleteUnused(origin.file));
  }
  return actions;
}

std::vector<Action> missingMetaFixes(const Origin& origin) {
  const std::string& path = origin.file.path();
  std::vector<Action> actions;
  offer(actions, reattachMeta(origin.workspace, *origin.game, path));
  if (auto meta = newMetaFor(origin.workspace, path, project::freshAssetId())) {
    offer(actions,
          {"Create " + project::metaOf(fileNameOf(path)), ActionKind::QuickFix, {{std::move(*meta)}}});
  }
  return actions;
}

} // namespace aetext::features
