#pragma once

#include "cli/system_disk.hpp"

namespace aetext::native {

/// The machine's file system, through libuv.
class RealDisk final : public cli::SystemDisk {
public:
  std::optional<std::string> read(const std::string& path, std::size_t limit) const override;
  std::optional<std::vector<project::FolderEntry>> list(const std::string& folder) const override;
  project::EntryKind kindOf(const std::string& path) const override;
  std::string realPath(const std::string& path) const override;
  void removeFile(const std::string& path) override;

private:
  Fault tryReading(const std::string& path) const override;
  bool isReadOnly(const std::string& path) const override;
  Fault writeNew(const std::string& path, std::string_view content, const std::string& model) override;
  Fault moveOver(const std::string& from, const std::string& to) override;
  void makeFolder(const std::string& path) override;
};

} // namespace aetext::native
