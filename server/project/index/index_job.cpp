#include "project/index/index_job.hpp"

#include "base/paths.hpp"
#include "language/findings.hpp"
#include "language/syntax_errors/foreign_content.hpp"
#include "project/index/facts.hpp"
#include "project/index/game_folders.hpp"

#include <algorithm>
#include <unordered_map>

namespace aetext::project {
namespace {

/// A job hands the rest back after about this many folder entries, so that other threads can share it.
constexpr std::size_t entriesPerJob = 1000;
constexpr std::size_t maxArtFileSize = std::size_t{256} << 20;

/// Unity's files have the same suffix.
bool isForeignMeta(std::string_view text) {
  const std::size_t start = std::min(text.find_first_not_of(" \t\r\n"), text.size());
  return !text.substr(start).starts_with("meta");
}

FileFacts factsOfArt(std::string_view bytes, std::string_view path) {
  FileFacts facts{.role = FileRole::Art};
  if (language::isLfsPointer(bytes)) {
    facts.details = ArtFacts{.isLfsPointer = true};
    const std::string why = std::string(fileNameOf(path)) +
                            " is a Git LFS pointer, so its sprites and clips are unknown. Run `git lfs pull`";
    facts.diagnostics.emplace_back(language::Code::Unchecked, Span(),
                                   language::uncheckedMessage(language::Code::MissingAsset, why));
  } else if (auto art = readArt(bytes)) {
    facts.details = std::move(*art);
  } else {
    facts.unreadable = true;
  }
  return facts;
}

/// Empty for a file that turns out not to be ours.
std::optional<FileFacts> factsOfBytes(std::string bytes, const FileTask& task, FileRole role) {
  if (role == FileRole::Art) {
    return factsOfArt(bytes, task.path);
  }
  DecodedText decoded = decodeText(std::move(bytes));
  if (role == FileRole::Script) {
    return factsOfScript(decoded.text);
  }
  if (role == FileRole::Shader) {
    return factsOfShader(decoded.text);
  }
  if (role == FileRole::Meta && isForeignMeta(decoded.text) && (!task.scanned || task.source.empty())) {
    return std::nullopt;
  }
  language::Document document(std::move(decoded.text), schema::fileKindOf(fileNameOf(task.path)));
  document.setSavedEncoding(decoded.encoding);
  return factsOfSavedDocument(std::move(document), role);
}

std::optional<FileFacts> factsOfFile(const Disk& disk, const FileTask& task) {
  const FileRole role = roleOf(task.path);
  const FileFacts unreadable{.role = role, .unreadable = true};
  try {
    auto bytes = disk.read(task.path, role == FileRole::Art ? maxArtFileSize : mostTextBytes);
    if (!bytes) {
      return disk.kindOf(task.path) == EntryKind::File ? std::optional(unreadable) : std::nullopt;
    }
    const Digest digest = digestOf(*bytes);
    auto facts = factsOfBytes(std::move(*bytes), task, role);
    if (facts) {
      facts->digest = digest;
    }
    return facts;
  } catch (const std::exception&) {
    return unreadable;
  }
}

/// Lists folders, and notes what is in them.
class FolderWalk {
public:
  FolderWalk(const Disk& disk, const std::string& projectRoot, IndexResult& result)
      : disk_(disk), root_(projectRoot), result_(result) {}

  void run() {
    while (!result_.places.empty() && entriesSeen_ < entriesPerJob) {
      const PlaceTask place = std::move(result_.places.back());
      result_.places.pop_back();
      visitPlace(place);
    }
  }

private:
  void visitPlace(const PlaceTask& place) {
    ++entriesSeen_;
    const EntryKind kind = disk_.kindOf(place.path);
    if (kind == EntryKind::Missing) {
      return;
    }
    if (!place.isReal && disk_.realPath(place.path) != place.path) {
      visitLink(place.path, place.scanned);
    } else if (kind == EntryKind::Folder) {
      visitFolder(place);
    } else {
      addFile(place.path, place.scanned, sourceBeside(place.path));
    }
  }

  void visitFolder(const PlaceTask& folder) {
    const auto entries = disk_.list(folder.path);
    if (!entries) {
      result_.unreadableFolders.push_back(folder.path);
      return;
    }
    entriesSeen_ += entries->size();
    std::unordered_map<std::string_view, EntryKind> kinds(entries->size());
    for (const FolderEntry& entry : *entries) {
      kinds.emplace(entry.name, entry.kind);
    }
    if (folder.path != root_ && kinds.contains(projectFileName) &&
        disk_.kindOf(joinPath(folder.path, projectFileName)) == EntryKind::File) {
      result_.projects.push_back(folder.path);
      return;
    }
    for (const FolderEntry& entry : *entries) {
      visitEntry(folder, entry, kinds);
    }
  }

  void visitEntry(const PlaceTask& folder, const FolderEntry& entry,
                  const std::unordered_map<std::string_view, EntryKind>& siblings) {
    const bool scanned = folder.scanned || (folder.path == root_ && isAssetFolder(entry.name));
    if (entry.kind == EntryKind::Folder && !isSkippedFolder(entry.name)) {
      result_.places.push_back(
          {.path = joinPath(folder.path, entry.name), .scanned = scanned, .isReal = true});
    } else if (entry.kind == EntryKind::Link && !isSkippedFolder(entry.name)) {
      visitLink(joinPath(folder.path, entry.name), scanned);
    } else if (entry.kind == EntryKind::File && isWanted(entry.name, scanned)) {
      std::string path = joinPath(folder.path, entry.name);
      std::string source;
      if (entry.name.ends_with(metaSuffix)) {
        const auto beside = siblings.find(sourceOfMeta(entry.name));
        const EntryKind kind = beside == siblings.end() ? EntryKind::Missing : beside->second;
        if (kind == EntryKind::File) {
          source = sourceOfMeta(path);
        } else if (kind == EntryKind::Link) {
          source = sourceBeside(path);
        }
      }
      result_.files.push_back({std::move(path), std::move(source), scanned});
    }
  }

  /// The engine reads a linked file, but never enters a linked folder. We look into one all the same, to
  /// tell why its ids are missing. What the walk reaches by its own path is not followed.
  void visitLink(const std::string& path, bool scanned) {
    const EntryKind kind = scanned || isWanted(path, scanned) ? disk_.kindOf(path) : EntryKind::Missing;
    if (kind == EntryKind::Missing) {
      if (isWanted(path, scanned)) {
        result_.links.push_back({path, path});
      }
      return;
    }
    Link link{path, disk_.realPath(path), kind == EntryKind::Folder};
    if (link.toFolder && !scanned) {
      return;
    }
    link.followed = link.toFolder ? !isWithin(link.target, root_) && !isWithin(root_, link.target)
                                  : scanned && !isAmongAssets(link.target, root_);
    if (link.followed && !link.toFolder) {
      addFile(link.target, scanned, sourceBeside(path));
    }
    result_.links.push_back(std::move(link));
  }

  void addFile(const std::string& path, bool scanned, std::string source) {
    if (isWanted(path, scanned)) {
      result_.files.push_back({path, std::move(source), scanned});
    }
  }

  std::string sourceBeside(const std::string& path) const {
    if (!path.ends_with(metaSuffix)) {
      return {};
    }
    const std::string source(sourceOfMeta(path));
    return disk_.kindOf(source) == EntryKind::File ? disk_.realPath(source) : std::string();
  }

  static bool isWanted(std::string_view path, bool scanned) {
    const FileRole role = roleOf(path);
    if (role == FileRole::Script || role == FileRole::Shader || role == FileRole::Art) {
      return scanned;
    }
    return role != FileRole::Unrelated && role != FileRole::Config;
  }

  const Disk& disk_;
  const std::string& root_;
  IndexResult& result_;
  std::size_t entriesSeen_ = 0;
};

} // namespace

IndexResult runJob(const Disk& disk, IndexJob job) {
  IndexResult result{.owner = job.owner, .filesTried = job.files.size(), .places = std::move(job.places)};
  FolderWalk(disk, job.projectRoot, result).run();
  result.read.reserve(job.files.size());
  for (FileTask& task : job.files) {
    if (auto facts = factsOfFile(disk, task)) {
      result.read.push_back({std::move(task), std::make_shared<const FileFacts>(std::move(*facts))});
    }
  }
  return result;
}

} // namespace aetext::project
