#pragma once

// Every path in this layer is absolute, in UTF-8, with forward slashes and no trailing one (`C:/game/a`),
// or else is one of `base/virtual_paths.hpp`.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace aetext::project {

enum class EntryKind : std::uint8_t {
  /// Also a dangling link, a pipe or a device: nothing that can be read as a file.
  Missing,
  File,
  Folder,
  /// Only in a listing.
  Link,
};

struct FolderEntry {
  std::string name;
  EntryKind kind = EntryKind::Missing;
};

/// All that we ask of a file system. Any thread may call a real one.
class Disk {
public:
  virtual ~Disk() = default;

  /// At most `limit` bytes. Empty if it is no regular file, or cannot be read.
  virtual std::optional<std::string> read(const std::string& path, std::size_t limit) const = 0;
  /// In no order. Empty if the folder cannot be read.
  virtual std::optional<std::vector<FolderEntry>> list(const std::string& folder) const = 0;
  /// Follows links.
  virtual EntryKind kindOf(const std::string& path) const = 0;
  /// Takes a path in any spelling, also a relative one, and resolves the links in as much of it as exists.
  virtual std::string realPath(const std::string& path) const = 0;
  /// Grows with each answer about a file that has yet to arrive. Nothing drawn from one may be kept.
  virtual std::uint64_t missCount() const { return 0; }
};

} // namespace aetext::project
