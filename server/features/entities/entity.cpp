#include "features/entities/entity.hpp"

namespace aetext::features {

std::shared_ptr<const SourceFile> Origin::open(const std::string& path) const {
  if (path == file.path()) {
    // The caller owns it, so the pointer has no owner.
    return {std::shared_ptr<void>(), &file};
  }
  return workspace.file(path);
}

std::vector<KnownFile> Origin::filesWithin(Reach reach) const {
  std::vector<KnownFile> files = {{file.path(), file.facts()}};
  if (reach == Reach::Workspace && game != nullptr) {
    for (const auto& [path, indexed] : game->index().files()) {
      if (path != file.path()) {
        files.push_back({path, indexed.facts()});
      }
    }
  }
  return files;
}

void Origin::visitScenes(Reach reach, const std::function<void(const SourceFile&)>& visit) const {
  for (const KnownFile& known : filesWithin(reach)) {
    const auto scene = known.facts.role == project::FileRole::Scene ? open(known.path) : nullptr;
    if (scene && scene->document() != nullptr) {
      visit(*scene);
    }
  }
}

std::string Entity::whyNotRenamed() const {
  return std::string(nothingToRename);
}

} // namespace aetext::features
