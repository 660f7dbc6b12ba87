#include "native/real_disk.hpp"

#include "base/paths.hpp"
#include "native/system_paths.hpp"

#include <uv.h>

#include <algorithm>
#include <cstdint>

namespace aetext::native {
namespace {

using project::EntryKind;

constexpr int permissionBits = 07777;
constexpr int writeBits = 0222;
/// `R_OK` and `W_OK`, which Windows' headers lack.
constexpr int readAccess = 4;
constexpr int writeAccess = 2;
constexpr int newFileFlags = UV_FS_O_WRONLY | UV_FS_O_CREAT | UV_FS_O_EXCL;
constexpr std::int64_t currentPosition = -1;

/// Makes one of libuv's file calls, waits for it, and holds what it gave.
struct FileCall {
  template <typename Call, typename... Values>
  explicit FileCall(Call call, Values... values) : status(call(nullptr, &request, values..., nullptr)) {}
  FileCall(const FileCall&) = delete;
  FileCall& operator=(const FileCall&) = delete;
  ~FileCall() { uv_fs_req_cleanup(&request); }

  uv_fs_t request{};
  /// The result, or one of libuv's negative error codes.
  int status;
};

template <typename Call, typename... Values>
int statusOf(Call call, Values... values) {
  return FileCall(call, values...).status;
}

/// Takes a call of the `stat` family.
EntryKind kindFoundBy(const FileCall& examination) {
  switch (examination.status < 0 ? 0 : examination.request.statbuf.st_mode & S_IFMT) {
  case S_IFREG:
    return EntryKind::File;
  case S_IFDIR:
    return EntryKind::Folder;
  case S_IFLNK:
    return EntryKind::Link;
  default:
    return EntryKind::Missing;
  }
}

EntryKind kindOfEntry(const std::string& folder, const uv_dirent_t& entry) {
  if (entry.type == UV_DIRENT_FILE || entry.type == UV_DIRENT_DIR) {
    return entry.type == UV_DIRENT_FILE ? EntryKind::File : EntryKind::Folder;
  }
  // Some file systems list no kinds, and Windows lists a cloud drive's files as links.
  return kindFoundBy(FileCall(uv_fs_lstat, toSystemPath(joinPath(folder, entry.name)).c_str()));
}

std::optional<std::string> readRegularFile(uv_file file, std::size_t limit) {
  const FileCall examination(uv_fs_fstat, file);
  if (kindFoundBy(examination) != EntryKind::File) {
    return std::nullopt;
  }
  std::string bytes(std::min<std::uint64_t>(limit, examination.request.statbuf.st_size), '\0');
  for (std::size_t filled = 0; filled < bytes.size();) {
    const auto wanted = static_cast<unsigned>(std::min<std::size_t>(bytes.size() - filled, INT32_MAX));
    const uv_buf_t buffer = uv_buf_init(bytes.data() + filled, wanted);
    const int count = statusOf(uv_fs_read, file, &buffer, 1U, currentPosition);
    if (count > 0) {
      filled += static_cast<std::size_t>(count);
    } else if (count == 0) {
      bytes.resize(filled);
    } else if (count != UV_EINTR) {
      return std::nullopt;
    }
  }
  return bytes;
}

// Each of these gives 0 or one of libuv's error codes.

int writeAll(uv_file file, std::string_view content) {
  while (!content.empty()) {
    const uv_buf_t buffer =
        uv_buf_init(const_cast<char*>(content.data()), static_cast<unsigned>(content.size()));
    const int written = statusOf(uv_fs_write, file, &buffer, 1U, currentPosition);
    if (written <= 0) {
      return written < 0 ? written : UV_EIO;
    }
    content.remove_prefix(static_cast<std::size_t>(written));
  }
  // A full disk may show only now.
  return statusOf(uv_fs_fsync, file);
}

int fillAndClose(uv_file file, std::string_view content) {
  const int written = writeAll(file, content);
  const int closed = statusOf(uv_fs_close, file);
  return written < 0 ? written : closed;
}

/// Gives the open file, or one of libuv's error codes.
int openLike(const std::string& path, const std::string& model) {
  const FileCall original(uv_fs_stat, toSystemPath(model).c_str());
  if (original.status < 0) {
    return original.status;
  }
  const int file = statusOf(uv_fs_open, toSystemPath(path).c_str(), newFileFlags, 0600);
  if (file >= 0) {
    const uv_stat_t& facts = original.request.statbuf;
    // Only some users may give a file away, and some file systems have no modes: neither should stop the
    // write.
    statusOf(uv_fs_fchown, file, static_cast<uv_uid_t>(facts.st_uid), static_cast<uv_gid_t>(facts.st_gid));
    statusOf(uv_fs_fchmod, file, static_cast<int>(facts.st_mode & permissionBits));
  }
  return file;
}

std::optional<std::string> faultOf(int status) {
  return status < 0 ? std::optional<std::string>(uv_strerror(status)) : std::nullopt;
}

} // namespace

std::optional<std::string> RealDisk::read(const std::string& path, std::size_t limit) const {
  // Without NONBLOCK, opening a pipe would wait for a writer.
  const int file = statusOf(uv_fs_open, toSystemPath(path).c_str(), UV_FS_O_RDONLY | UV_FS_O_NONBLOCK, 0);
  if (file < 0) {
    return std::nullopt;
  }
  std::optional<std::string> bytes = readRegularFile(file, limit);
  statusOf(uv_fs_close, file);
  return bytes;
}

std::optional<std::vector<project::FolderEntry>> RealDisk::list(const std::string& folder) const {
  FileCall listing(uv_fs_scandir, toSystemPath(folder).c_str(), 0);
  if (listing.status < 0) {
    return std::nullopt;
  }
  std::vector<project::FolderEntry> entries;
  uv_dirent_t entry{};
  while (uv_fs_scandir_next(&listing.request, &entry) == 0) {
    entries.push_back({entry.name, kindOfEntry(folder, entry)});
  }
  return entries;
}

EntryKind RealDisk::kindOf(const std::string& path) const {
  return kindFoundBy(FileCall(uv_fs_stat, toSystemPath(path).c_str()));
}

std::string RealDisk::realPath(const std::string& path) const {
  std::string absolute = absolutePath(path);
  for (std::string_view head = absolute; !head.empty(); head = parentOf(head)) {
    const FileCall resolution(uv_fs_realpath, toSystemPath(std::string(head)).c_str());
    if (resolution.status >= 0) {
      const std::string resolved = fromSystemPath(static_cast<const char*>(resolution.request.ptr));
      return head.size() == absolute.size() ? resolved : joinPath(resolved, relativeTo(absolute, head));
    }
  }
  return absolute;
}

void RealDisk::removeFile(const std::string& path) {
  statusOf(uv_fs_unlink, toSystemPath(path).c_str());
}

RealDisk::Fault RealDisk::tryReading(const std::string& path) const {
  return faultOf(statusOf(uv_fs_access, toSystemPath(path).c_str(), readAccess));
}

bool RealDisk::isReadOnly(const std::string& path) const {
  const FileCall examination(uv_fs_stat, toSystemPath(path).c_str());
  return examination.status >= 0 && ((examination.request.statbuf.st_mode & writeBits) == 0 ||
                                     statusOf(uv_fs_access, toSystemPath(path).c_str(), writeAccess) < 0);
}

RealDisk::Fault RealDisk::writeNew(const std::string& path, std::string_view content,
                                   const std::string& model) {
  const int file = model.empty() ? statusOf(uv_fs_open, toSystemPath(path).c_str(), newFileFlags, 0666)
                                 : openLike(path, model);
  if (file < 0) {
    return faultOf(file);
  }
  const int status = fillAndClose(file, content);
  if (status < 0) {
    removeFile(path);
  }
  return faultOf(status);
}

RealDisk::Fault RealDisk::moveOver(const std::string& from, const std::string& to) {
  return faultOf(statusOf(uv_fs_rename, toSystemPath(from).c_str(), toSystemPath(to).c_str()));
}

void RealDisk::makeFolder(const std::string& path) {
  statusOf(uv_fs_mkdir, toSystemPath(path).c_str(), 0777);
}

} // namespace aetext::native
