#include "project/index/game_folders.hpp"

#include "base/paths.hpp"

#include <algorithm>

namespace aetext::project {

std::string metaOf(std::string_view source) {
  return std::string(source) + std::string(metaSuffix);
}

std::string_view sourceOfMeta(std::string_view meta) {
  return meta.substr(0, meta.size() - metaSuffix.size());
}

bool isAssetFolder(std::string_view name) {
  return std::find(std::begin(assetFolders), std::end(assetFolders), name) != std::end(assetFolders);
}

bool isSkippedFolder(std::string_view name) {
  return name.starts_with('.') || name == "node_modules";
}

bool isHiddenFrom(std::string_view path, std::string_view folder) {
  for (path = parentOf(path); path.size() > folder.size(); path = parentOf(path)) {
    if (isSkippedFolder(fileNameOf(path))) {
      return true;
    }
  }
  return false;
}

bool isAmongAssets(std::string_view path, std::string_view root) {
  return isWithin(path, root) && isAssetFolder(topFolderOf(path, root)) && !isHiddenFrom(path, root);
}

std::string_view topFolderOf(std::string_view path, std::string_view root) {
  const std::string_view relative = relativeTo(path, root);
  return relative.substr(0, relative.find('/'));
}

} // namespace aetext::project
