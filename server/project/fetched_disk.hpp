#pragma once

#include "project/disk.hpp"

#include <map>
#include <memory>
#include <set>
#include <string_view>

namespace aetext::project {

/// The bytes of a file, or the listing of a folder, that has a virtual path.
struct Fetch {
  enum class Kind : std::uint8_t { File, Folder };

  std::string path;
  Kind kind = Kind::File;

  bool operator<(const Fetch& other) const {
    return path != other.path ? path < other.path : kind < other.kind;
  }
};

/// Both are empty for what cannot be read.
struct Fetched {
  std::optional<std::string> bytes;
  std::optional<std::map<std::string, EntryKind, std::less<>>> entries;
};

/// Answers for virtual paths from what has been fetched, and leaves all others to a real disk. A question
/// about something that is not at hand, or has expired, is a *miss*: it gets the last answer known, and
/// whatever was worked out from that must be dropped, and done again once the misses are fetched.
///
/// It is for one thread. There are no links on it.
class FetchedDisk final : public Disk {
public:
  explicit FetchedDisk(const Disk& real) : real_(real) {}

  std::optional<std::string> read(const std::string& path, std::size_t limit) const override;
  std::optional<std::vector<FolderEntry>> list(const std::string& folder) const override;
  EntryKind kindOf(const std::string& path) const override;
  std::string realPath(const std::string& path) const override;
  std::uint64_t missCount() const override { return missCount_; }

  /// It counts as a folder whatever the listings above it say, which a file system need not give.
  void addFolder(std::string path) { folders_.push_back(std::move(path)); }
  /// Whether the virtual path is on the file system of such a folder.
  bool serves(std::string_view path) const;
  /// The same disk with nothing fetched, for another thread.
  FetchedDisk blank() const;

  void put(const Fetch& fetch, std::shared_ptr<const Fetched> fetched);
  /// Null unless it is at hand and has not expired.
  std::shared_ptr<const Fetched> current(const Fetch& fetch) const;
  std::set<Fetch> takeMisses();

  /// What has been fetched at or below the path.
  std::vector<Fetch> fetchedWithin(const std::string& path) const;
  /// The listings above the path that do not lead to it.
  std::vector<Fetch> listingsThatLack(const std::string& path) const;
  /// False if it was never fetched.
  bool expire(const Fetch& fetch);

private:
  struct Entry {
    std::shared_ptr<const Fetched> fetched;
    bool expired = false;
  };

  const Fetched& lookUp(Fetch fetch) const;

  const Disk& real_;
  std::vector<std::string> folders_;
  std::map<Fetch, Entry> entries_;
  mutable std::set<Fetch> misses_;
  mutable std::uint64_t missCount_ = 0;
};

/// Empty if the text is not base64.
std::optional<std::string> bytesOfBase64(std::string_view digits);

} // namespace aetext::project
