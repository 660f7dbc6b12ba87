#include "features/entities/entity.hpp"

namespace aetext::features {

std::shared_ptr<const SourceFile> Origin::open(const std::string& path) const {
  if (path == file.path()) {
    // The caller owns it, so the pointer has no owner.
    return {std::shared_ptr<void>(), &file};
  }
  return workspace.file(path);
}

std::string Entity::whyNotRenamed() const {
  return std::string(nothingToRename);
}

std::vector<Entity::KnownFile> Entity::filesWithin(Reach reach) const {
  std::vector<KnownFile> files = {{origin_.file.path(), origin_.file.facts()}};
  if (reach == Reach::Workspace && origin_.game != nullptr) {
    for (const auto& [path, file] : origin_.game->index().files()) {
      if (path != origin_.file.path()) {
        files.push_back({path, file.facts()});
      }
    }
  }
  return files;
}

} // namespace aetext::features
