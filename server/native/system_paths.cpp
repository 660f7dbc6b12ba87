#include "native/system_paths.hpp"

#include "base/paths.hpp"

#include <algorithm>
#include <string_view>

#ifdef _WIN32
#include <utf8.h>
#include <windows.h>
#else
#include <filesystem>
#include <system_error>
#endif

namespace aetext::native {

#ifdef _WIN32

namespace {

constexpr std::string_view longPrefix = R"(\\?\)";
constexpr std::string_view longSharePrefix = R"(\\?\UNC\)";
constexpr std::string_view devicePrefix = R"(\\.\)";

/// With back slashes and without `..`, as the long form demands. `std::filesystem::absolute` would not do:
/// that of mingw takes a slash off a share.
std::string fullPath(const std::string& path) {
  const std::u16string given = utf8::utf8to16(utf8::replace_invalid(path));
  const std::wstring wide(given.begin(), given.end());
  std::wstring full(GetFullPathNameW(wide.c_str(), 0, nullptr, nullptr), L'\0');
  full.resize(GetFullPathNameW(wide.c_str(), static_cast<DWORD>(full.size()), full.data(), nullptr));
  return utf8::utf16to8(std::u16string(full.begin(), full.end()));
}

} // namespace

std::string absolutePath(const std::string& path) {
  return fromSystemPath(fullPath(path));
}

std::string toSystemPath(const std::string& path) {
  std::string full = fullPath(path);
  if (full.empty() || full.starts_with(longPrefix) || full.starts_with(devicePrefix)) {
    return full;
  }
  return full.starts_with(R"(\\)") ? full.replace(0, 2, longSharePrefix) : full.insert(0, longPrefix);
}

std::string fromSystemPath(std::string path) {
  if (path.starts_with(longSharePrefix)) {
    path.replace(0, longSharePrefix.size(), "//");
  } else if (path.starts_with(longPrefix)) {
    path.erase(0, longPrefix.size());
  }
  std::replace(path.begin(), path.end(), '\\', '/');
  if (path.size() > 1 && path[1] == ':' && path[0] >= 'a') {
    path[0] = static_cast<char>(path[0] - 'a' + 'A');
  }
  while (path.size() > std::string_view("C:/").size() && path.ends_with('/')) {
    path.pop_back();
  }
  return path;
}

#else

std::string absolutePath(const std::string& path) {
  // If the current folder is gone, no relative path is found.
  std::error_code ignored;
  return fromSystemPath(
      path.starts_with('/') ? path : joinPath(std::filesystem::current_path(ignored).string(), path));
}

std::string toSystemPath(const std::string& path) {
  return path;
}

std::string fromSystemPath(std::string path) {
  while (path.size() > 1 && path.ends_with('/')) {
    path.pop_back();
  }
  return path;
}

#endif

} // namespace aetext::native
