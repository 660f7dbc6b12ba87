#pragma once

#include "project/disk.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace aetext::cli {

/// The disk as the commands use it: the rules of safe writing, over the few calls that each host makes in its
/// own way. The server leaves all writing to the editor. These take a path in any spelling.
class SystemDisk : public project::Disk {
public:
  /// The bytes as they are; of a file over the size limit, just enough to show that. Throws a `Failure`.
  std::string readFile(const std::string& path) const;
  /// A message such as `cannot read a.aectrl: permission denied`, for a path that could not be read.
  std::string whyUnreadable(const std::string& path) const;

  /// Gives the file new content in one step, or throws a `Failure` and leaves it whole. It keeps its mode,
  /// and a link keeps leading to it.
  void replaceFile(const std::string& path, std::string_view content);
  /// Makes the file and the folders above it, or throws a `Failure`. It never replaces anything.
  void createFile(const std::string& path, std::string_view content);
  /// Does nothing if it cannot.
  virtual void removeFile(const std::string& path) = 0;

protected:
  /// The system's words for why a call failed, such as `permission denied`. Empty if it did not.
  using Fault = std::optional<std::string>;

  virtual Fault tryReading(const std::string& path) const = 0;
  /// Whether the file has no write bit, or we may not write it. False if it is missing.
  virtual bool isReadOnly(const std::string& path) const = 0;
  /// Makes a file that must not exist, and waits until it is on the disk. A failure leaves no file behind.
  /// Unless `model` is empty, that file must exist, and gives its owner and mode as far as the system allows.
  virtual Fault writeNew(const std::string& path, std::string_view content, const std::string& model) = 0;
  virtual Fault moveOver(const std::string& from, const std::string& to) = 0;
  /// Does nothing if it cannot.
  virtual void makeFolder(const std::string& path) = 0;
};

} // namespace aetext::cli
