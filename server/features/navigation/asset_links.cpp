#include "features/navigation/asset_links.hpp"

#include "project/project.hpp"

namespace aetext::features {

std::vector<AssetLink> assetLinks(const Workspace& workspace, const SourceFile& file) {
  const project::Project* game = workspace.projectOf(file);
  if (game == nullptr) {
    return {};
  }
  std::vector<AssetLink> links;
  for (const project::AssetUse& use : file.facts().assetUses) {
    if (const project::Asset* asset = game->assets().find(use.id); asset != nullptr && !asset->path.empty()) {
      links.push_back({use.span, asset->path});
    }
  }
  return links;
}

} // namespace aetext::features
