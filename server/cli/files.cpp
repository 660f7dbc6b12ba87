#include "cli/files.hpp"

#include "base/paths.hpp"
#include "cli/command.hpp"
#include "project/disk.hpp"

#include <aetext/parser/tree.hpp>

#include <uv.h>

#include <algorithm>
#include <utility>

namespace aetext::cli {
namespace {

constexpr int permissionBits = 07777;
constexpr int writeBits = 0222;
/// `W_OK`, which Windows' headers lack.
constexpr int writeAccess = 2;

/// Makes one of libuv's file calls and waits for it. They take UTF-8 paths on every platform.
template <typename Call, typename... Values>
int callFileSystem(Call call, Values... values) {
  uv_fs_t request{};
  const int status = call(nullptr, &request, values..., nullptr);
  uv_fs_req_cleanup(&request);
  return status;
}

/// Each of these gives 0 or one of libuv's negative error codes.
int writeAll(uv_file file, std::string_view content) {
  while (!content.empty()) {
    const uv_buf_t buffer =
        uv_buf_init(const_cast<char*>(content.data()), static_cast<unsigned>(content.size()));
    const int written = callFileSystem(uv_fs_write, file, &buffer, 1U, std::int64_t{-1});
    if (written <= 0) {
      return written < 0 ? written : UV_EIO;
    }
    content.remove_prefix(static_cast<std::size_t>(written));
  }
  // A full disk may show only now.
  return callFileSystem(uv_fs_fsync, file);
}

int fillAndClose(uv_file file, std::string_view content, const uv_stat_t& original) {
  // Only some users may give a file away, and some file systems have no modes: neither should stop the write.
  callFileSystem(uv_fs_fchown, file, static_cast<uv_uid_t>(original.st_uid),
                 static_cast<uv_gid_t>(original.st_gid));
  callFileSystem(uv_fs_fchmod, file, static_cast<int>(original.st_mode & permissionBits));
  const int written = writeAll(file, content);
  const int closed = callFileSystem(uv_fs_close, file);
  return written < 0 ? written : closed;
}

int replaceByRenaming(const std::string& realPath, std::string_view content, const uv_stat_t& original) {
  const std::string temporary =
      joinPath(parentOf(realPath), ".aetext-" + std::to_string(uv_hrtime()) + ".tmp");
  const int file =
      callFileSystem(uv_fs_open, temporary.c_str(), UV_FS_O_WRONLY | UV_FS_O_CREAT | UV_FS_O_EXCL, 0600);
  if (file < 0) {
    return file;
  }
  int status = fillAndClose(file, content, original);
  if (status >= 0) {
    status = callFileSystem(uv_fs_rename, temporary.c_str(), realPath.c_str());
  }
  if (status < 0) {
    callFileSystem(uv_fs_unlink, temporary.c_str());
  }
  return status;
}

int examine(const std::string& path, uv_stat_t& facts) {
  uv_fs_t request{};
  const int status = uv_fs_stat(nullptr, &request, path.c_str(), nullptr);
  facts = request.statbuf;
  uv_fs_req_cleanup(&request);
  return status;
}

} // namespace

std::string readFile(const std::string& path) {
  const project::Disk& disk = project::realDisk();
  std::optional<std::string> bytes = disk.read(disk.realPath(path), syntax::maxFileSize + 1);
  if (!bytes) {
    throw Failure(whyUnreadable(path));
  }
  return std::move(*bytes);
}

void replaceFile(const std::string& path, std::string_view content) {
  const auto failure = [&](std::string_view reason) {
    return Failure("cannot write " + path + ": " + std::string(reason) + ". The file is unchanged.");
  };
  const std::string realPath = project::realDisk().realPath(path);
  uv_stat_t original{};
  if (const int status = examine(realPath, original); status < 0) {
    throw failure(uv_strerror(status));
  }
  // Renaming would replace even a read-only file, which is how some version control marks one as not checked
  // out.
  if ((original.st_mode & writeBits) == 0 ||
      callFileSystem(uv_fs_access, realPath.c_str(), writeAccess) < 0) {
    throw failure("it is read-only");
  }
  if (const int status = replaceByRenaming(realPath, content, original); status < 0) {
    throw failure(uv_strerror(status));
  }
}

void createFile(const std::string& path, std::string_view content) {
  // Whatever fails here shows when the file is opened.
  for (std::size_t slash = path.find('/', 1); slash != std::string::npos; slash = path.find('/', slash + 1)) {
    callFileSystem(uv_fs_mkdir, path.substr(0, slash).c_str(), 0777);
  }
  int status = callFileSystem(uv_fs_open, path.c_str(), UV_FS_O_WRONLY | UV_FS_O_CREAT | UV_FS_O_EXCL, 0666);
  if (const uv_file file = status; file >= 0) {
    const int written = writeAll(file, content);
    status = std::min(written, callFileSystem(uv_fs_close, file));
    if (status < 0) {
      removeFile(path);
    }
  }
  if (status < 0) {
    throw Failure("cannot write " + path + ": " + uv_strerror(status));
  }
}

void removeFile(const std::string& path) {
  callFileSystem(uv_fs_unlink, path.c_str());
}

std::string whyUnreadable(const std::string& path) {
  constexpr int readAccess = 4;
  const int status = callFileSystem(uv_fs_access, path.c_str(), readAccess);
  return "cannot read " + path + ": " +
         (status < 0 ? uv_strerror(status) : "it is no readable file or folder");
}

} // namespace aetext::cli
