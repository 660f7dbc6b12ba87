#include "features/edits/meta_companions.hpp"

#include "base/paths.hpp"
#include "project/index/game_folders.hpp"
#include "project/workspace.hpp"

namespace aetext::features {

std::optional<std::string> companionOf(const project::Disk& disk, const std::string& path) {
  std::string meta = project::metaOf(path);
  if (!project::findProjectRoot(disk, parentOf(path)) || disk.kindOf(meta) != project::EntryKind::File) {
    return std::nullopt;
  }
  return meta;
}

bool isInTheWay(const project::Disk& disk, const std::string& from, const std::string& to) {
  // Where names ignore case, a change of case alone finds the file itself in its way.
  return disk.kindOf(to) != project::EntryKind::Missing && disk.realPath(to) != disk.realPath(from);
}

} // namespace aetext::features
