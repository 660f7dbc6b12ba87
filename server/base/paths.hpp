#pragma once

// Paths as text, with forward slashes. Nothing here looks at a disk.

#include <string>
#include <string_view>

namespace aetext {

std::string_view fileNameOf(std::string_view path);
/// The file's name without its last extension.
std::string_view stemOf(std::string_view path);
/// In lower case, with its dot.
std::string extensionOf(std::string_view path);
/// Empty for the root of a file system.
std::string_view parentOf(std::string_view path);
std::string joinPath(std::string_view folder, std::string_view name);
/// Whether `path` is `folder` or lies below it.
bool isWithin(std::string_view path, std::string_view folder);
/// `path` as it is, unless it lies below `folder`.
std::string_view relativeTo(std::string_view path, std::string_view folder);
/// The relative path that leads from `folder` to `path`, with `..` where it must. On another drive, `path`.
std::string wayFrom(std::string_view folder, std::string_view path);

} // namespace aetext
