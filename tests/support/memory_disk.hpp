#pragma once

#include "base/paths.hpp"
#include "project/disk.hpp"

#include <atomic>
#include <map>
#include <set>

namespace aetext::testing {

/// Files by their absolute paths. A folder exists while it holds one, and there are no links.
class MemoryDisk final : public project::Disk {
public:
  std::optional<std::string> read(const std::string& path, std::size_t limit) const override {
    const auto file = files.find(path);
    if (file == files.end() || unreadable.contains(path)) {
      return std::nullopt;
    }
    ++reads;
    return file->second.substr(0, limit);
  }

  std::optional<std::vector<project::FolderEntry>> list(const std::string& folder) const override {
    if (unreadable.contains(folder)) {
      return std::nullopt;
    }
    std::vector<project::FolderEntry> entries;
    for (auto file = firstBelow(folder); file != files.end() && isWithin(file->first, folder); ++file) {
      const std::string_view rest = relativeTo(file->first, folder);
      const std::string_view name = rest.substr(0, rest.find('/'));
      if (entries.empty() || entries.back().name != name) {
        entries.push_back(
            {std::string(name), name == rest ? project::EntryKind::File : project::EntryKind::Folder});
      }
    }
    return entries;
  }

  project::EntryKind kindOf(const std::string& path) const override {
    if (files.contains(path)) {
      return project::EntryKind::File;
    }
    const auto below = firstBelow(path);
    const bool holdsFiles = below != files.end() && isWithin(below->first, path);
    return holdsFiles ? project::EntryKind::Folder : project::EntryKind::Missing;
  }

  std::string realPath(const std::string& path) const override { return path; }

  std::map<std::string, std::string> files;
  std::set<std::string> unreadable;
  mutable std::atomic<std::size_t> reads = 0;

private:
  std::map<std::string, std::string>::const_iterator firstBelow(const std::string& folder) const {
    return files.lower_bound(joinPath(folder, ""));
  }
};

} // namespace aetext::testing
