#pragma once

#include "project/workspace.hpp"

#include <map>

namespace aetext::project {

/// Reads each file once, and so is for the time of one request.
class TextCache {
public:
  explicit TextCache(const Workspace& workspace) : workspace_(workspace) {}

  /// A file that cannot be read counts as empty. The text lives as long as the cache.
  const Text& operator[](const std::string& path) {
    const auto [entry, isNew] = texts_.try_emplace(path);
    if (isNew) {
      entry->second = workspace_.text(path);
    }
    return entry->second ? *entry->second : nothing_;
  }

private:
  const Workspace& workspace_;
  std::map<std::string, std::shared_ptr<const Text>> texts_;
  Text nothing_;
};

} // namespace aetext::project
