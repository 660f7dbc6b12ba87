#pragma once

#include <string>
#include <string_view>

namespace aetext::cli {

/// The bytes as they are; of a file over the size limit, just enough to show that. Throws a `Failure`.
std::string readFile(const std::string& path);

/// Gives the file new content in one step, or throws a `Failure` and leaves it whole. It keeps its mode, and
/// a link keeps leading to it.
void replaceFile(const std::string& path, std::string_view content);

/// Makes the file and the folders above it, or throws a `Failure`. It never replaces anything.
void createFile(const std::string& path, std::string_view content);
/// Does nothing if it cannot.
void removeFile(const std::string& path);

/// A message such as `cannot read a.aectrl: permission denied`, for a path that could not be read.
std::string whyUnreadable(const std::string& path);

} // namespace aetext::cli
