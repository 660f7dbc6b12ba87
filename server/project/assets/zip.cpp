#include "project/assets/zip.hpp"

#include <algorithm>
#include <memory>

#include <minizip/unzip.h>

namespace aetext::project {
namespace {

/// Lets minizip read from memory, so that the disk stays behind its interface.
struct MemoryStream {
  std::string_view bytes;
  std::size_t position = 0;

  static MemoryStream& of(voidpf stream) { return *static_cast<MemoryStream*>(stream); }

  static uLong read(voidpf /*opaque*/, voidpf stream, void* target, uLong size) {
    MemoryStream& self = of(stream);
    const std::size_t count = self.bytes.copy(static_cast<char*>(target), size, self.position);
    self.position += count;
    return static_cast<uLong>(count);
  }

  static long seek(voidpf /*opaque*/, voidpf stream, ZPOS64_T offset, int origin) {
    MemoryStream& self = of(stream);
    const std::size_t fromMiddleOrEnd = origin == ZLIB_FILEFUNC_SEEK_CUR ? self.position : self.bytes.size();
    const ZPOS64_T target = offset + (origin == ZLIB_FILEFUNC_SEEK_SET ? 0 : fromMiddleOrEnd);
    if (target > self.bytes.size()) {
      return -1;
    }
    self.position = static_cast<std::size_t>(target);
    return 0;
  }

  zlib_filefunc64_def functions() {
    zlib_filefunc64_def table{};
    table.opaque = this;
    table.zopen64_file = [](voidpf opaque, const void* /*name*/, int /*mode*/) { return opaque; };
    table.zread_file = read;
    table.zseek64_file = seek;
    table.ztell64_file = [](voidpf /*opaque*/, voidpf stream) -> ZPOS64_T { return of(stream).position; };
    table.zclose_file = [](voidpf /*opaque*/, voidpf /*stream*/) { return 0; };
    table.zerror_file = table.zclose_file;
    return table;
  }
};

struct ArchiveCloser {
  void operator()(unzFile archive) const { unzClose(archive); }
};

} // namespace

std::optional<std::string> unzipFile(std::string_view archive, const char* name, std::size_t limit) {
  MemoryStream stream{archive};
  zlib_filefunc64_def functions = stream.functions();
  const std::unique_ptr<void, ArchiveCloser> zip(unzOpen2_64("", &functions));
  unz_file_info64 info{};
  if (!zip || unzLocateFile(zip.get(), name, 1) != UNZ_OK ||
      unzGetCurrentFileInfo64(zip.get(), &info, nullptr, 0, nullptr, 0, nullptr, 0) != UNZ_OK ||
      info.uncompressed_size > limit || unzOpenCurrentFile(zip.get()) != UNZ_OK) {
    return std::nullopt;
  }
  std::string content(static_cast<std::size_t>(info.uncompressed_size), '\0');
  const int count = unzReadCurrentFile(zip.get(), content.data(), static_cast<unsigned>(content.size()));
  const bool checksumHolds = unzCloseCurrentFile(zip.get()) == UNZ_OK;
  if (count != static_cast<int>(content.size()) || !checksumHolds) {
    return std::nullopt;
  }
  return content;
}

} // namespace aetext::project
