#pragma once

// Paths for files that are on no disk of ours. The first name stands for the file system, as a drive letter
// does: `vfs://host/my%20game/a?rev=1` is `vfs:host?rev=1/my game/a`.

#include <optional>
#include <string>
#include <string_view>

namespace aetext {

bool isVirtualPath(std::string_view path);
/// Empty unless the URI has a scheme of two letters or more, and an absolute path or none.
std::optional<std::string> virtualPathOfUri(std::string_view uri);
std::string uriOfVirtualPath(std::string_view path);
/// The first name.
std::string_view fileSystemOf(std::string_view path);
/// Without `.`, `..` and empty names. It stays on its file system.
std::string normalVirtualPath(std::string_view path);

} // namespace aetext
