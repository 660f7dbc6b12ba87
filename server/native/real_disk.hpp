#pragma once

#include "cli/files.hpp"

namespace aetext::native {

/// The machine's file system, through libuv.
class RealDisk final : public cli::WritableDisk {
public:
  std::optional<std::string> read(const std::string& path, std::size_t limit) const override;
  std::optional<std::vector<project::FolderEntry>> list(const std::string& folder) const override;
  project::EntryKind kindOf(const std::string& path) const override;
  std::string realPath(const std::string& path) const override;

  void replaceFile(const std::string& path, std::string_view content) override;
  void createFile(const std::string& path, std::string_view content) override;
  void removeFile(const std::string& path) override;
  std::string whyUnreadable(const std::string& path) const override;
};

} // namespace aetext::native
