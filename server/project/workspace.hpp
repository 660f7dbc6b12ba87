#pragma once

#include "project/assets/assets.hpp"
#include "project/index/index_job.hpp"
#include "project/index/source_file.hpp"

#include <functional>

namespace aetext::project {

struct Config;

struct IndexProgress {
  std::size_t filesRead = 0;
  /// Grows while folders are listed.
  std::size_t filesFound = 0;
};

/// The disk with the open buffers laid over it, and an index of each project found there.
///
/// One thread owns it. It reads folders only through jobs: `takeJob`, `runJob` on any thread, `merge`.
/// Members that are told of a file take its path in any spelling; those that ask about one take the real
/// path.
class Workspace {
public:
  explicit Workspace(const Disk& disk);
  ~Workspace();

  const Disk& disk() const;

  /// Set between a keystroke in a large game and the next pause. Checks that need all its scenes wait until
  /// then.
  bool isTyping() const { return isTyping_; }
  void setTyping(bool isTyping) { isTyping_ = isTyping; }

  // Open buffers.

  /// Lays `text` over the file, notes the encoding that it is saved in, and queues a scan of its project.
  std::shared_ptr<SourceFile> open(const std::string& path, std::string text);
  /// A buffer that is no file. `name` may be empty; its extension tells the kind.
  static std::shared_ptr<SourceFile> openDetached(std::string_view name, std::string text);
  /// `span` must lie within the text.
  void edit(SourceFile& buffer, Span span, std::string_view replacement);
  void saved(SourceFile& buffer);
  /// The disk counts again.
  void close(SourceFile& buffer);

  // What is indexed.

  /// Indexes a folder or a file, with the project around it and the projects inside it.
  void include(const std::string& path);
  void exclude(const std::string& path);
  /// While this is off, included folders are only searched for projects, which is far less work.
  void readFilesOutsideProjects(bool wanted);
  /// A file or a folder was made, changed or deleted.
  void changed(const std::string& path);

  /// Empty if there is nothing to do until a running job is merged. Every job taken must be merged.
  std::optional<IndexJob> takeJob();
  void merge(IndexResult result);
  /// Whether jobs are queued or running.
  bool indexing() const;
  bool indexingOutsideProjects() const;
  IndexProgress progress() const;
  /// Runs all jobs, on this thread.
  void indexAll();
  /// Grows whenever something happens that may change the diagnostics of a file other than the one edited.
  std::uint64_t revision() const;
  /// The same, but it stays as it is while the user only types.
  std::uint64_t listingRevision() const;

  // Questions.

  /// The open buffer, or else the file as it is on disk now. Null if it cannot be read.
  std::shared_ptr<const SourceFile> file(const std::string& path) const;
  /// The same without parsing, to turn offsets into positions. It has no byte order mark.
  std::shared_ptr<const Text> text(const std::string& path) const;
  bool isOpen(const std::string& path) const;
  /// The files that are open under several names, with different texts.
  std::vector<std::string> pathsWithRivalBuffers() const;
  /// Whether the index read other bytes than the disk now holds.
  bool isOutdated(const std::string& path) const;
  /// What the index knows of a file, or of its open buffer. Null for a file that it does not hold.
  const FileFacts* facts(const std::string& path) const;
  /// In order, the files at or below `path` that can have diagnostics: aetext files, a project's scripts, and
  /// each `aetext.json` that applies to them. With an empty path, all that the index holds. A linked file is
  /// given by its target, and what an `aetext.json` excludes is left out, unless `path` itself is.
  std::vector<std::string> filesUnder(const std::string& path = {}) const;
  std::vector<Link> linksUnder(const std::string& path) const;
  /// In order, the folders below `path` that could not be listed.
  std::vector<std::string> unreadableFoldersUnder(const std::string& path) const;

  /// Null outside a project.
  const Project* projectOf(const SourceFile& file) const;
  const Project* projectOf(const std::string& path) const;
  std::vector<const Project*> projects() const;
  /// The outermost included folder that holds `path`; empty if there is none.
  std::string includedFolderOf(const std::string& path) const;
  /// The nearest `aetext.json` at or above the file, or null.
  std::shared_ptr<const Config> configFor(const std::string& path) const;

  /// What an id means in the project of `from`. Null if it is unknown. Valid until the workspace changes.
  const Asset* findAsset(const SourceFile& from, AssetId id) const;
  /// The `.aeanim` with that id. Null for any other asset, and for a clip that has no text.
  std::shared_ptr<const SourceFile> findClip(const SourceFile& from, AssetId id) const;

  struct ClipTiming {
    float length = 0;
    language::LoopMode loop = language::LoopMode::Once;
    std::optional<float> fps = {};
  };
  /// Straight from the index, without reading the clip.
  std::optional<ClipTiming> clipTiming(const SourceFile& from, AssetId id) const;

private:
  struct State;
  std::unique_ptr<State> state_;
  bool isTyping_ = false;
};

/// The nearest folder, at or above `folder`, that holds a `project.aego`.
std::optional<std::string> findProjectRoot(const Disk& disk, std::string_view folder);

} // namespace aetext::project
