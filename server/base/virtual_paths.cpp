#include "base/virtual_paths.hpp"

#include "base/uri.hpp"

#include <algorithm>

namespace aetext {

bool isVirtualPath(std::string_view path) {
  const std::size_t end = path.find_first_of(":/");
  return end != std::string_view::npos && end > 1 && path[end] == ':';
}

std::optional<std::string> virtualPathOfUri(std::string_view uri) {
  if (!isVirtualPath(uri)) {
    return std::nullopt;
  }
  uri = uri.substr(0, uri.find('#'));
  const std::string_view query = uri.substr(std::min(uri.find('?'), uri.size()));
  uri.remove_suffix(query.size());
  std::string fileSystem(uri.substr(0, uri.find(':') + 1));
  uri.remove_prefix(fileSystem.size());
  if (uri.starts_with("//")) {
    const std::string_view authority = uri.substr(2, uri.find('/', 2) - 2);
    fileSystem += authority;
    uri.remove_prefix(2 + authority.size());
  }
  if (!isVirtualPath(fileSystem) || (!uri.empty() && !uri.starts_with('/'))) {
    return std::nullopt;
  }
  for (const char byte : query) {
    fileSystem += byte == '/' ? std::string("%2F") : std::string(1, byte);
  }
  // After `/.`, a first name such as `c:` is not taken for a drive.
  const auto path = pathOfUri("file:///." + std::string(uri), PathStyle::Posix);
  return path ? std::optional(normalVirtualPath(fileSystem + *path)) : std::nullopt;
}

std::string uriOfVirtualPath(std::string_view path) {
  const std::string_view fileSystem = fileSystemOf(path);
  const std::size_t schemeEnd = fileSystem.find(':') + 1;
  const std::size_t queryStart = std::min(fileSystem.find('?'), fileSystem.size());
  std::string uri(fileSystem.substr(0, schemeEnd));
  if (queryStart > schemeEnd || uri == "file:") {
    uri.append("//").append(fileSystem.substr(schemeEnd, queryStart - schemeEnd));
  }
  uri += path == fileSystem ? "/" : percentEncode(path.substr(fileSystem.size()));
  return uri.append(fileSystem.substr(queryStart));
}

std::string_view fileSystemOf(std::string_view path) {
  return path.substr(0, path.find('/'));
}

std::string normalVirtualPath(std::string_view path) {
  std::string normal(fileSystemOf(path));
  for (std::size_t slash = normal.size(); slash < path.size();) {
    const std::size_t end = std::min(path.find('/', slash + 1), path.size());
    const std::string_view step = path.substr(slash, end - slash);
    if (step == "/..") {
      normal.resize(std::min(normal.rfind('/'), normal.size()));
    } else if (step != "/" && step != "/.") {
      normal += step;
    }
    slash = end;
  }
  return normal;
}

} // namespace aetext
