#include "project/index/file_index.hpp"

#include "base/paths.hpp"
#include "project/index/game_folders.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace aetext::project {
namespace {

constexpr std::size_t filesPerJob = 128;
constexpr std::size_t placesPerJob = 64;

/// The nearest path of `paths` at or above `path`; empty if there is none.
template <typename Set>
std::string_view nearestIn(const Set& paths, std::string_view path) {
  while (!path.empty() && !paths.contains(path)) {
    path = parentOf(path);
  }
  return path;
}

template <typename Task>
std::vector<Task> takeLast(std::vector<Task>& tasks, std::size_t count) {
  const auto first = tasks.end() - static_cast<std::ptrdiff_t>(std::min(count, tasks.size()));
  std::vector<Task> taken(std::make_move_iterator(first), std::make_move_iterator(tasks.end()));
  tasks.erase(first, tasks.end());
  return taken;
}

template <typename Task>
void appendTasks(std::vector<Task>& tasks, std::vector<Task>& more) {
  tasks.insert(tasks.end(), std::make_move_iterator(more.begin()), std::make_move_iterator(more.end()));
}

AssetId ownIdIn(const FileFacts& facts) {
  const auto* meta = facts.as<MetaFacts>();
  return meta != nullptr && !meta->entries.empty() ? meta->entries.front().id : AssetId();
}

} // namespace

Digest IndexedFile::stamp() const {
  const language::Document* document = buffer != nullptr ? buffer->document() : nullptr;
  return document != nullptr ? mixedDigest(document->serial(), document->revision()) : facts().digest;
}

const IndexedFile* FileIndex::find(const std::string& path) const {
  const auto found = files_.find(path);
  return found == files_.end() ? nullptr : &found->second;
}

std::vector<const FileIndex::Entry*> FileIndex::scannedFiles(FileRole role) const {
  struct Ranked {
    std::ptrdiff_t folder;
    std::string_view relativePath;
    const Entry* entry;
  };
  std::vector<Ranked> ranked;
  for (const Entry& entry : files_) {
    if (entry.second.scanned && entry.second.role() == role) {
      const auto* folder =
          std::find(std::begin(assetFolders), std::end(assetFolders), topFolderOf(entry.first, root_));
      ranked.push_back({folder - std::begin(assetFolders), relativeTo(entry.first, root_), &entry});
    }
  }
  std::sort(ranked.begin(), ranked.end(), [](const Ranked& first, const Ranked& second) {
    return first.folder != second.folder ? first.folder < second.folder
                                         : first.relativePath < second.relativePath;
  });
  std::vector<const Entry*> entries(ranked.size());
  std::transform(ranked.begin(), ranked.end(), entries.begin(),
                 [](const Ranked& each) { return each.entry; });
  return entries;
}

bool FileIndex::scans(std::string_view path) const {
  return isAmongAssets(path, root_) || linkedFiles_.contains(path);
}

bool FileIndex::linksTo(std::string_view path) const {
  return linkedFiles_.contains(path) || (!linkedFolders_.empty() && !nearestIn(linkedFolders_, path).empty());
}

std::uint64_t FileIndex::revision() const {
  return std::accumulate(revisions_.begin(), revisions_.end(), std::reduce(moves_.begin(), moves_.end()));
}

void FileIndex::setBuffer(const std::string& path, const SourceFile* buffer) {
  IndexedFile& file = files_[path];
  if (file.buffer == buffer && buffer != nullptr) {
    return;
  }
  file.buffer = buffer;
  noteChange(roleOf(path));
  if (!file.saved && buffer == nullptr) {
    files_.erase(path);
  } else if (!file.saved) {
    file.scanned = scans(path);
  }
}

template <typename Predicate>
void FileIndex::forgetSaved(Predicate isGone) {
  for (auto entry = files_.begin(); entry != files_.end();) {
    IndexedFile& file = entry->second;
    if (file.saved && isGone(*entry)) {
      noteChange(file.role());
      file.saved.reset();
      file.source.clear();
    }
    entry = file.saved || file.buffer != nullptr ? std::next(entry) : files_.erase(entry);
  }
}

void FileIndex::forget(std::string_view folder) {
  forgetSaved([&](const Entry& entry) { return isWithin(entry.first, folder); });
  std::erase_if(links_,
                [&](const auto& link) { return !link.second.followed && isWithin(link.first, folder); });
}

bool FileIndex::busy() const {
  return !requested_.empty() || !roundPaths_.empty();
}

std::optional<IndexJob> FileIndex::takeJob() {
  if (roundPaths_.empty() && !requested_.empty()) {
    startRound();
  }
  if (places_.empty() && unread_.empty()) {
    return std::nullopt;
  }
  ++runningJobs_;
  // Reading first keeps the queue short; listing first would give a truer total, but leave cores idle.
  if (unread_.size() >= filesPerJob || places_.empty()) {
    return IndexJob{.projectRoot = root_, .files = takeLast(unread_, filesPerJob)};
  }
  return IndexJob{.projectRoot = root_, .places = takeLast(places_, placesPerJob)};
}

void FileIndex::startRound() {
  ++round_;
  roundPaths_ = std::exchange(requested_, {});
  for (const std::string& path : roundPaths_) {
    const std::string_view above = nearestIn(roundPaths_, parentOf(path));
    if (above.empty() || isHiddenFrom(joinPath(path, "any"), above)) {
      places_.push_back({path, scans(path)});
    }
  }
  if (std::erase_if(unreadableFolders_, [&](const std::string& folder) { return isInRound(folder); }) > 0) {
    noteChange(FileRole::Meta);
  }
  forgetLinksInRound();
}

/// The scan finds again those that are still there. What the others led to is forgotten at its end.
void FileIndex::forgetLinksInRound() {
  std::vector<std::string> targets;
  std::erase_if(links_, [&](const auto& entry) {
    const Link& link = entry.second;
    if (!isInRound(link.path)) {
      return false;
    }
    noteChange(FileRole::Meta);
    if (link.followed) {
      auto& linked = link.toFolder ? linkedFolders_ : linkedFiles_;
      linked.erase(linked.find(link.target));
      targets.push_back(link.target);
    }
    return true;
  });
  for (const std::string& target : targets) {
    roundPaths_.insert(target);
    const bool isReachedAnyway = isWithin(target, root_) ? !isHiddenFrom(target, root_) : linksTo(target);
    if (isReachedAnyway) {
      places_.push_back({.path = target, .isReal = true});
    }
  }
  for (const auto* linked : {&linkedFiles_, &linkedFolders_}) {
    for (const std::string& target : *linked) {
      if (isInRound(target)) {
        places_.push_back({.path = target, .scanned = linked == &linkedFiles_, .isReal = true});
      }
    }
  }
}

bool FileIndex::isInRound(std::string_view path) const {
  return !nearestIn(roundPaths_, path).empty();
}

void FileIndex::merge(IndexResult result) {
  --runningJobs_;
  for (FileReading& reading : result.read) {
    addReading(std::move(reading));
  }
  for (Link& link : result.links) {
    addLink(std::move(link));
  }
  for (std::string& folder : result.unreadableFolders) {
    unreadableFolders_.insert(std::move(folder));
    noteChange(FileRole::Meta);
  }
  appendTasks(places_, result.places);
  appendTasks(unread_, result.files);
  if (runningJobs_ == 0 && places_.empty() && unread_.empty()) {
    endRound();
  }
}

void FileIndex::addReading(FileReading reading) {
  // A linked file may be read by its own path too.
  reading.task.scanned = reading.task.scanned || linkedFiles_.contains(reading.task.path);
  IndexedFile& file = files_[std::move(reading.task.path)];
  const bool isSame = file.saved && file.saved->digest == reading.facts->digest &&
                      file.saved->unreadable == reading.facts->unreadable &&
                      file.source == reading.task.source && file.scanned == reading.task.scanned;
  file.round = round_;
  if (!isSame) {
    const bool keepsId =
        file.saved && !file.source.empty() && ownIdIn(*file.saved) == ownIdIn(*reading.facts);
    file.knownSince = keepsId ? file.knownSince : round_;
    file.saved = std::move(reading.facts);
    file.source = std::move(reading.task.source);
    file.scanned = reading.task.scanned;
    noteChange(file.role());
  }
}

void FileIndex::addLink(Link link) {
  if (!links_.emplace(link.path, link).second) {
    return;
  }
  noteChange(FileRole::Meta);
  if (!link.followed) {
    return;
  }
  if (link.toFolder && !linksTo(link.target)) {
    places_.push_back({.path = link.target, .isReal = true});
  }
  (link.toFolder ? linkedFolders_ : linkedFiles_).insert(std::move(link.target));
}

void FileIndex::endRound() {
  forgetSaved([&](const Entry& entry) { return entry.second.round != round_ && isInRound(entry.first); });
  roundPaths_.clear();
  if (!std::exchange(complete_, true)) {
    noteChange(FileRole::Settings);
  }
}

} // namespace aetext::project
