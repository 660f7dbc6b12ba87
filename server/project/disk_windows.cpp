#ifdef _WIN32

#include "base/paths.hpp"
#include "project/disk.hpp"

#include <algorithm>
#include <memory>

#ifndef NOMINMAX
#define NOMINMAX
#endif
#ifndef WIN32_LEAN_AND_MEAN
#define WIN32_LEAN_AND_MEAN
#endif
#include <windows.h>

namespace aetext::project {
namespace {

constexpr std::wstring_view longPrefix = LR"(\\?\)";
constexpr std::wstring_view longSharePrefix = LR"(\\?\UNC\)";

std::wstring toUtf16(std::string_view text) {
  std::wstring wide(text.size(), L'\0');
  const int size = static_cast<int>(text.size());
  wide.resize(
      static_cast<std::size_t>(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size)));
  return wide;
}

std::string toUtf8(std::wstring_view wide) {
  std::string text(wide.size() * 3, '\0');
  const int size = static_cast<int>(wide.size());
  const int written =
      WideCharToMultiByte(CP_UTF8, 0, wide.data(), size, text.data(), size * 3, nullptr, nullptr);
  text.resize(static_cast<std::size_t>(written));
  return text;
}

/// Calls one of the functions that fill a buffer or else return the size that they need.
template <typename Fill>
std::wstring filledBy(Fill fill) {
  std::wstring buffer(MAX_PATH, L'\0');
  DWORD size = fill(buffer.data(), static_cast<DWORD>(buffer.size()));
  if (size > buffer.size()) {
    buffer.resize(size);
    size = fill(buffer.data(), size);
  }
  buffer.resize(size > buffer.size() ? 0 : size);
  return buffer;
}

/// Absolute, and in the form that lifts the limit of 260 characters.
std::wstring toNative(const std::string& path) {
  const std::wstring given = toUtf16(path);
  std::wstring full = filledBy(
      [&](wchar_t* buffer, DWORD size) { return GetFullPathNameW(given.c_str(), size, buffer, nullptr); });
  if (full.starts_with(longPrefix) || full.starts_with(LR"(\\.\)")) {
    return full;
  }
  return full.starts_with(LR"(\\)") ? std::wstring(longSharePrefix) + full.substr(2)
                                    : std::wstring(longPrefix) + full;
}

std::string fromNative(std::wstring_view native) {
  std::string path;
  if (native.starts_with(longSharePrefix)) {
    path = "//" + toUtf8(native.substr(longSharePrefix.size()));
  } else {
    path = toUtf8(native.substr(native.starts_with(longPrefix) ? longPrefix.size() : 0));
  }
  std::replace(path.begin(), path.end(), '\\', '/');
  if (path.size() > 1 && path[1] == ':' && path[0] >= 'a') {
    path[0] = static_cast<char>(path[0] - 'a' + 'A');
  }
  while (path.size() > 3 && path.ends_with('/')) {
    path.pop_back();
  }
  return path;
}

struct HandleCloser {
  void operator()(HANDLE handle) const { CloseHandle(handle); }
};

/// Null on failure. It follows links, and never keeps an editor from saving or deleting the file.
std::unique_ptr<void, HandleCloser> openHandle(const std::string& path, DWORD access) {
  HANDLE handle =
      CreateFileW(toNative(path).c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                  nullptr, OPEN_EXISTING, access == 0 ? FILE_FLAG_BACKUP_SEMANTICS : 0, nullptr);
  return std::unique_ptr<void, HandleCloser>(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

EntryKind kindOfAttributes(DWORD attributes) {
  return (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ? EntryKind::Folder : EntryKind::File;
}

EntryKind kindOfEntry(const WIN32_FIND_DATAW& entry) {
  // Other reparse points, such as a cloud drive's, are ordinary files and folders.
  const bool isLink =
      (entry.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 &&
      (entry.dwReserved0 == IO_REPARSE_TAG_SYMLINK || entry.dwReserved0 == IO_REPARSE_TAG_MOUNT_POINT);
  return isLink ? EntryKind::Link : kindOfAttributes(entry.dwFileAttributes);
}

class WindowsDisk final : public Disk {
public:
  std::optional<std::string> read(const std::string& path, std::size_t limit) const override {
    const auto file = openHandle(path, GENERIC_READ);
    LARGE_INTEGER size{};
    if (!file || GetFileType(file.get()) != FILE_TYPE_DISK || GetFileSizeEx(file.get(), &size) == 0) {
      return std::nullopt;
    }
    std::string bytes(std::min({limit, static_cast<std::size_t>(size.QuadPart), std::size_t{MAXDWORD}}),
                      '\0');
    DWORD count = 0;
    if (ReadFile(file.get(), bytes.data(), static_cast<DWORD>(bytes.size()), &count, nullptr) == 0) {
      return std::nullopt;
    }
    bytes.resize(count);
    return bytes;
  }

  std::optional<std::vector<FolderEntry>> list(const std::string& folder) const override {
    std::wstring pattern = toNative(folder);
    pattern += pattern.ends_with(L'\\') ? L"*" : L"\\*";
    WIN32_FIND_DATAW entry{};
    HANDLE search =
        FindFirstFileExW(pattern.c_str(), FindExInfoBasic, &entry, FindExSearchNameMatch, nullptr, 0);
    if (search == INVALID_HANDLE_VALUE) {
      return std::nullopt;
    }
    std::vector<FolderEntry> entries;
    do {
      std::string name = toUtf8(entry.cFileName);
      if (name != "." && name != "..") {
        entries.push_back({std::move(name), kindOfEntry(entry)});
      }
    } while (FindNextFileW(search, &entry) != 0);
    FindClose(search);
    return entries;
  }

  EntryKind kindOf(const std::string& path) const override {
    const auto file = openHandle(path, 0);
    BY_HANDLE_FILE_INFORMATION information{};
    const bool exists = file && GetFileInformationByHandle(file.get(), &information) != 0;
    return exists ? kindOfAttributes(information.dwFileAttributes) : EntryKind::Missing;
  }

  std::string realPath(const std::string& path) const override {
    std::string absolute = fromNative(toNative(path));
    for (std::string_view head = absolute; !head.empty(); head = parentOf(head)) {
      const auto file = openHandle(std::string(head), 0);
      if (!file) {
        continue;
      }
      const std::string resolved = fromNative(filledBy([&](wchar_t* buffer, DWORD size) {
        return GetFinalPathNameByHandleW(file.get(), buffer, size, 0);
      }));
      if (!resolved.empty()) {
        return head.size() == absolute.size() ? resolved : joinPath(resolved, relativeTo(absolute, head));
      }
    }
    return absolute;
  }
};

} // namespace

const Disk& realDisk() {
  static const WindowsDisk disk;
  return disk;
}

} // namespace aetext::project

#endif
