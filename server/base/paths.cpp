#include "base/paths.hpp"

#include "base/strings.hpp"

namespace aetext {

std::string_view fileNameOf(std::string_view path) {
  return path.substr(path.rfind('/') + 1);
}

std::string_view stemOf(std::string_view path) {
  const std::string_view name = fileNameOf(path);
  return name.substr(0, name.rfind('.'));
}

std::string extensionOf(std::string_view path) {
  return lowerCased(fileNameOf(path).substr(stemOf(path).size()));
}

std::string_view parentOf(std::string_view path) {
  const std::size_t slash = path.rfind('/');
  if (slash == std::string_view::npos || slash + 1 == path.size()) {
    return {};
  }
  const bool parentIsRoot = slash == 0 || (slash == 2 && path[1] == ':');
  return path.substr(0, parentIsRoot ? slash + 1 : slash);
}

std::string joinPath(std::string_view folder, std::string_view name) {
  std::string path;
  path.reserve(folder.size() + 1 + name.size());
  path += folder;
  if (!folder.ends_with('/')) {
    path += '/';
  }
  path += name;
  return path;
}

bool isWithin(std::string_view path, std::string_view folder) {
  return !folder.empty() && path.starts_with(folder) &&
         (path.size() == folder.size() || folder.ends_with('/') || path[folder.size()] == '/');
}

std::string_view relativeTo(std::string_view path, std::string_view folder) {
  if (!isWithin(path, folder) || path.size() == folder.size()) {
    return path;
  }
  return path.substr(folder.size() + (folder.ends_with('/') ? 0 : 1));
}

std::string wayFrom(std::string_view folder, std::string_view path) {
  std::string way;
  for (; !folder.empty() && !isWithin(path, folder); folder = parentOf(folder)) {
    way += "../";
  }
  return folder.empty() ? std::string(path) : way.append(relativeTo(path, folder));
}

} // namespace aetext
