#include "features/edits/copies.hpp"

#include "base/paths.hpp"
#include "features/edits/gate.hpp"
#include "features/edits/new_assets.hpp"
#include "project/index/game_folders.hpp"
#include "project/project.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

namespace aetext::features {
namespace {

using project::Asset;
using project::AssetId;
using project::EntryKind;

/// Goes by the file's present text, which may be newer than the index.
template <typename Predicate>
std::vector<TextEdit> renewedIds(const SourceFile* meta, Predicate isToBeRenewed) {
  std::vector<TextEdit> edits;
  const auto* ids = meta != nullptr ? meta->facts().as<project::MetaFacts>() : nullptr;
  if (ids == nullptr) {
    return edits;
  }
  for (const project::MetaEntry& entry : ids->entries) {
    if (isToBeRenewed(entry.id)) {
      edits.push_back({entry.idSpan, project::freshAssetId().text()});
    }
  }
  return edits;
}

bool isKeptByAnother(const project::AssetTable& assets, AssetId id, const std::string& metaPath) {
  return !assets.sharing(id).empty() && assets.find(id)->metaPath != metaPath;
}

Change renewAllCopies(const Workspace& workspace, const project::AssetTable& assets) {
  std::set<std::string> copies;
  for (const Asset& asset : assets.all()) {
    if (!asset.metaPath.empty() && isKeptByAnother(assets, asset.id, asset.metaPath)) {
      copies.insert(asset.metaPath);
    }
  }
  Change change;
  for (const std::string& path : copies) {
    std::vector<TextEdit> edits =
        renewedIds(workspace.file(path).get(), [&](AssetId id) { return isKeptByAnother(assets, id, path); });
    if (!edits.empty()) {
      change.files.push_back({path, std::move(edits)});
    }
  }
  return change;
}

/// `assets/a.png new ids`.
std::string nameAndIds(const project::Project& game, const FileEdit& renewal) {
  return fmt::format("{} {}", relativeTo(project::sourceOfMeta(renewal.path), game.root()),
                     renewal.edits.size() == 1 ? "a new id" : "new ids");
}

/// The files that were pasted, read from the disk, as the index may not have seen them yet.
class Paste {
public:
  Paste(const Workspace& workspace, const std::vector<std::string>& paths)
      : workspace_(workspace), disk_(workspace.disk()) {
    for (const std::string& path : paths) {
      if (workspace.projectOf(path) != nullptr) {
        collect(path, disk_.kindOf(path));
      }
    }
  }

  Change change() const {
    Change change;
    for (const std::string& path : files_) {
      const project::Project* game = workspace_.projectOf(path);
      if (path.ends_with(project::metaSuffix) || game == nullptr || !game->index().scans(path) ||
          project::findProjectRoot(disk_, parentOf(path)) != game->root()) {
        continue;
      }
      const std::string meta = project::metaOf(path);
      if (files_.contains(meta)) {
        renew(*game, meta, change);
      } else if (disk_.kindOf(meta) == EntryKind::Missing) {
        addMeta(*game, path, change);
      }
    }
    return change;
  }

private:
  void collect(const std::string& path, EntryKind kind) {
    if (kind == EntryKind::File) {
      files_.insert(path);
    } else if (kind == EntryKind::Folder && !project::isSkippedFolder(fileNameOf(path))) {
      for (const project::FolderEntry& entry :
           disk_.list(path).value_or(std::vector<project::FolderEntry>())) {
        collect(joinPath(path, entry.name), entry.kind);
      }
    }
  }

  bool isOlder(const Asset* asset) const {
    return asset != nullptr && !asset->path.empty() && !files_.contains(asset->path) &&
           disk_.kindOf(asset->metaPath) == EntryKind::File;
  }

  /// Null if its text would not reach the editor whole.
  std::shared_ptr<const SourceFile> rewritable(const std::string& meta) const {
    auto file = workspace_.file(meta);
    return file && isClosedAndNotUtf8(workspace_, meta, file->text()) ? nullptr : file;
  }

  /// An id that is new to the project stays, for the files that came with it may refer to it.
  void renew(const project::Project& game, const std::string& meta, Change& change) const {
    std::vector<TextEdit> edits = renewedIds(rewritable(meta).get(), [&](AssetId id) {
      return isOlder(game.assets().find(id)) ||
             std::ranges::any_of(game.assets().sharing(id),
                                 [&](const Asset* other) { return isOlder(other); });
    });
    if (!edits.empty()) {
      change.files.push_back({meta, std::move(edits)});
    }
  }

  void addMeta(const project::Project& game, const std::string& path, Change& change) const {
    const std::string bytes = bytesOf(path);
    // An empty file was made, not pasted.
    if (bytes.empty()) {
      return;
    }
    const Asset* original = originalOf(game, path, bytes);
    if (const auto model = original != nullptr ? rewritable(original->metaPath) : nullptr) {
      const std::vector<TextEdit> ids = renewedIds(model.get(), [](AssetId /*id*/) { return true; });
      change.files.push_back(fileToCreate(project::metaOf(path), applyEdits(model->text().bytes(), ids)));
      removeMisnamedMeta(*original, path, change);
    } else if (auto meta = newMetaFor(workspace_, path, project::freshAssetId())) {
      change.files.push_back(std::move(*meta));
    }
  }

  /// An editor does not say what was copied. The copy has the same bytes, and its name starts alike.
  const Asset* originalOf(const project::Project& game, const std::string& path,
                          const std::string& bytes) const {
    constexpr std::size_t mostCompared = 16;
    const std::string_view name = fileNameOf(path);
    const std::string extension = extensionOf(path);
    std::vector<std::pair<std::ptrdiff_t, const Asset*>> candidates;
    for (const Asset& asset : game.assets().all()) {
      const std::ptrdiff_t shared = std::ranges::mismatch(name, fileNameOf(asset.path)).in1 - name.begin();
      if (shared > 0 && asset.part.empty() && extensionOf(asset.path) == extension) {
        // Of equal names, the one in the same folder comes first.
        candidates.emplace_back((parentOf(asset.path) == parentOf(path) ? 0 : 1) - 2 * shared, &asset);
      }
    }
    std::ranges::stable_sort(candidates, {}, &std::pair<std::ptrdiff_t, const Asset*>::first);
    candidates.resize(std::min(candidates.size(), mostCompared));
    for (const auto& candidate : candidates) {
      if (isOlder(candidate.second) && bytesOf(candidate.second->path) == bytes) {
        return candidate.second;
      }
    }
    return nullptr;
  }

  /// Pasted together beside their originals, `a.png` and its `.meta` become `a copy.png` and `a.png
  /// copy.meta`.
  void removeMisnamedMeta(const Asset& original, const std::string& copy, Change& change) const {
    const std::string start = joinPath(parentOf(copy), fileNameOf(original.path));
    for (auto file = files_.lower_bound(start); file != files_.end() && file->starts_with(start); ++file) {
      const bool isOrphan = file->ends_with(project::metaSuffix) &&
                            disk_.kindOf(std::string(project::sourceOfMeta(*file))) == EntryKind::Missing;
      if (isOrphan && bytesOf(*file) == bytesOf(original.metaPath)) {
        change.files.push_back({*file, {}, FileEditKind::Delete});
      }
    }
  }

  std::string bytesOf(const std::string& path) const {
    return disk_.read(path, syntax::maxFileSize).value_or("");
  }

  const Workspace& workspace_;
  const project::Disk& disk_;
  std::set<std::string> files_;
};

} // namespace

std::vector<Action> renewalsOfIds(const Workspace& workspace, const SourceFile& meta) {
  const project::Project& game = *workspace.projectOf(meta);
  const project::AssetTable& assets = game.assets();
  std::vector<Action> actions;
  Change all = renewAllCopies(workspace, assets);
  const bool isOnlyCopy = all.files.size() == 1 && all.files.front().path == meta.path();
  std::string title = all.files.size() == 1
                          ? "Give " + nameAndIds(game, all.files.front())
                          : fmt::format("Give new ids to all {} copies in the project", all.files.size());
  offer(actions, {std::move(title), ActionKind::QuickFix, std::move(all)});

  // All references lead to the file that keeps an id, so that one is renewed only where it may be the copy.
  FileEdit own{meta.path(), renewedIds(&meta, [&](AssetId id) {
                 return isKeptByAnother(assets, id, meta.path()) || assets.isKeptByChance(id);
               })};
  if (!isOnlyCopy && !own.edits.empty()) {
    offer(actions, {"Give only " + nameAndIds(game, own), ActionKind::QuickFix, {{own}}});
  }
  return actions;
}

Change idsForPasted(const Workspace& workspace, const std::vector<std::string>& paths) {
  return Paste(workspace, paths).change();
}

} // namespace aetext::features
