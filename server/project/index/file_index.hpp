#pragma once

#include "project/index/facts.hpp"
#include "project/index/index_job.hpp"
#include "project/index/source_file.hpp"

#include <map>
#include <set>

namespace aetext::project {

struct IndexedFile {
  /// Null for a buffer that has not been read from disk.
  std::shared_ptr<const FileFacts> saved;
  const SourceFile* buffer = nullptr;
  /// As in `FileTask`.
  std::string source;
  bool scanned = false;
  /// The last round that found it on disk.
  std::uint32_t round = 0;
  /// For a `.meta`, the first round that found it beside its source, with its present id.
  std::uint32_t knownSince = 0;

  FileRole role() const { return buffer != nullptr ? buffer->role() : saved->role; }
  const FileFacts& facts() const { return buffer != nullptr ? buffer->facts() : *saved; }
  /// Changes whenever the text of an aetext file or a shader does.
  Digest stamp() const;
};

/// The files of one project, or those outside any, and the scans that keep them current.
///
/// Scans run in rounds. A round reads the paths that were asked for, and at its end forgets what it did not
/// find there. What is asked for meanwhile waits for the next, so an old reading never replaces a newer one.
class FileIndex {
public:
  using Files = std::unordered_map<std::string, IndexedFile>;
  using Entry = Files::value_type;
  using PathSet = std::set<std::string, std::less<>>;

  /// `root` is empty for the files outside projects.
  explicit FileIndex(std::string root) : root_(std::move(root)) {}

  const std::string& root() const { return root_; }
  const Files& files() const { return files_; }
  const IndexedFile* find(const std::string& path) const;
  /// Those of that role where the engine looks for assets, in the order in which it does.
  std::vector<const Entry*> scannedFiles(FileRole role) const;
  /// Whether the engine would look for an asset at that path.
  bool scans(std::string_view path) const;
  /// Whether a link among the assets leads to that path, or to a folder above it.
  bool linksTo(std::string_view path) const;
  /// By their own paths.
  const std::map<std::string, Link>& links() const { return links_; }
  const PathSet& unreadableFolders() const { return unreadableFolders_; }

  /// Grows whenever a file of that role changes, comes or goes, unless that is only a move.
  std::uint64_t revision(FileRole role) const { return revisions_[static_cast<std::size_t>(role)]; }
  std::uint64_t revisionWithMoves(FileRole role) const {
    return revision(role) + moves_[static_cast<std::size_t>(role)];
  }
  /// Of all roles, with moves.
  std::uint64_t revision() const;

  /// Null takes the buffer away again.
  void setBuffer(const std::string& path, const SourceFile* buffer);
  void noteChange(FileRole role) { ++revisions_[static_cast<std::size_t>(role)]; }
  /// A move is an edit that changes nothing in a scene's facts but positions, kept texts and asset uses, or
  /// nothing in a clip's that decides how its tracks bind.
  void noteMove(FileRole role) { ++moves_[static_cast<std::size_t>(role)]; }
  void forget(std::string_view folder);

  void requestScan(std::string path) { requested_.insert(std::move(path)); }
  bool started() const { return round_ > 0; }
  /// Whether a first round has ended.
  bool complete() const { return complete_; }
  bool busy() const;
  /// Without its `owner`.
  std::optional<IndexJob> takeJob();
  void merge(IndexResult result);

private:
  using CountByRole = std::array<std::uint64_t, static_cast<std::size_t>(FileRole::Unrelated) + 1>;

  void startRound();
  void forgetLinksInRound();
  bool isInRound(std::string_view path) const;
  void endRound();
  void addReading(FileReading reading);
  void addLink(Link link);
  template <typename Predicate>
  void forgetSaved(Predicate isGone);

  std::string root_;
  Files files_;
  CountByRole revisions_ = {};
  CountByRole moves_ = {};
  std::map<std::string, Link> links_;
  /// The targets of the links that are followed.
  std::multiset<std::string, std::less<>> linkedFiles_;
  std::multiset<std::string, std::less<>> linkedFolders_;
  PathSet unreadableFolders_;

  PathSet requested_;
  PathSet roundPaths_;
  std::uint32_t round_ = 0;
  bool complete_ = false;
  std::vector<PlaceTask> places_;
  std::vector<FileTask> unread_;
  std::size_t runningJobs_ = 0;
};

} // namespace aetext::project
