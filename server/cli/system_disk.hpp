#pragma once

#include "cli/files.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace aetext::cli {

/// The rules of safe writing, over the few calls that each host makes in its own way.
class SystemDisk : public WritableDisk {
public:
  void replaceFile(const std::string& path, std::string_view content) final;
  void createFile(const std::string& path, std::string_view content) final;
  std::string whyUnreadable(const std::string& path) const final;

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
