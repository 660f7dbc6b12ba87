#ifndef _WIN32

#include "base/paths.hpp"
#include "project/disk.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <memory>

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace aetext::project {
namespace {

class Descriptor {
public:
  // Without O_NONBLOCK, opening a pipe would wait for a writer.
  explicit Descriptor(const std::string& path)
      : fd_(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK)) {}
  Descriptor(const Descriptor&) = delete;
  ~Descriptor() {
    if (fd_ >= 0) {
      ::close(fd_);
    }
  }

  int get() const { return fd_; }

private:
  int fd_;
};

struct FolderCloser {
  void operator()(DIR* folder) const { ::closedir(folder); }
};

EntryKind kindOfMode(mode_t mode) {
  if (S_ISREG(mode)) {
    return EntryKind::File;
  }
  if (S_ISDIR(mode)) {
    return EntryKind::Folder;
  }
  return S_ISLNK(mode) ? EntryKind::Link : EntryKind::Missing;
}

EntryKind kindOfEntry(DIR* folder, const dirent& entry) {
  if (entry.d_type != DT_UNKNOWN) {
    return kindOfMode(DTTOIF(entry.d_type));
  }
  struct stat status {};
  const bool exists = ::fstatat(::dirfd(folder), entry.d_name, &status, AT_SYMLINK_NOFOLLOW) == 0;
  return exists ? kindOfMode(status.st_mode) : EntryKind::Missing;
}

std::optional<std::string> resolveExisting(const std::string& path) {
  char* resolved = ::realpath(path.c_str(), nullptr);
  if (resolved == nullptr) {
    return std::nullopt;
  }
  std::string result = resolved;
  std::free(resolved);
  return result;
}

class PosixDisk final : public Disk {
public:
  std::optional<std::string> read(const std::string& path, std::size_t limit) const override {
    const Descriptor file(path);
    struct stat status {};
    if (file.get() < 0 || ::fstat(file.get(), &status) != 0 || !S_ISREG(status.st_mode)) {
      return std::nullopt;
    }
    std::string bytes(std::min(limit, static_cast<std::size_t>(status.st_size)), '\0');
    std::size_t filled = 0;
    while (filled < bytes.size()) {
      const ssize_t count = ::read(file.get(), bytes.data() + filled, bytes.size() - filled);
      if (count == 0) {
        break;
      }
      if (count < 0 && errno != EINTR) {
        return std::nullopt;
      }
      filled += static_cast<std::size_t>(std::max<ssize_t>(count, 0));
    }
    bytes.resize(filled);
    return bytes;
  }

  std::optional<std::vector<FolderEntry>> list(const std::string& folder) const override {
    const std::unique_ptr<DIR, FolderCloser> stream(::opendir(folder.c_str()));
    if (!stream) {
      return std::nullopt;
    }
    std::vector<FolderEntry> entries;
    while (const dirent* entry = ::readdir(stream.get())) {
      const std::string_view name = entry->d_name;
      if (name != "." && name != "..") {
        entries.push_back({std::string(name), kindOfEntry(stream.get(), *entry)});
      }
    }
    return entries;
  }

  EntryKind kindOf(const std::string& path) const override {
    struct stat status {};
    return ::stat(path.c_str(), &status) == 0 ? kindOfMode(status.st_mode) : EntryKind::Missing;
  }

  std::string realPath(const std::string& path) const override {
    std::string absolute = path.starts_with('/') ? path : joinPath(resolveExisting(".").value_or("/"), path);
    while (absolute.size() > 1 && absolute.ends_with('/')) {
      absolute.pop_back();
    }
    for (std::string_view head = absolute; !head.empty(); head = parentOf(head)) {
      if (const auto resolved = resolveExisting(std::string(head))) {
        return head.size() == absolute.size() ? *resolved : joinPath(*resolved, relativeTo(absolute, head));
      }
    }
    return absolute;
  }
};

} // namespace

const Disk& realDisk() {
  static const PosixDisk disk;
  return disk;
}

} // namespace aetext::project

#endif
