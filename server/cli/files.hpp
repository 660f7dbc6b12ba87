#pragma once

#include "project/disk.hpp"

#include <string>
#include <string_view>

namespace aetext::cli {

/// Only the commands write files. The server leaves that to the editor. These take a path in any spelling.
class WritableDisk : public project::Disk {
public:
  /// Gives the file new content in one step, or throws a `Failure` and leaves it whole. It keeps its mode,
  /// and a link keeps leading to it.
  virtual void replaceFile(const std::string& path, std::string_view content) = 0;
  /// Makes the file and the folders above it, or throws a `Failure`. It never replaces anything.
  virtual void createFile(const std::string& path, std::string_view content) = 0;
  /// Does nothing if it cannot.
  virtual void removeFile(const std::string& path) = 0;

  /// A message such as `cannot read a.aectrl: permission denied`, for a path that could not be read.
  virtual std::string whyUnreadable(const std::string& path) const = 0;
};

/// The bytes as they are; of a file over the size limit, just enough to show that. Throws a `Failure`.
std::string readFile(const WritableDisk& disk, const std::string& path);

} // namespace aetext::cli
