#pragma once

#include "features/change.hpp"

namespace aetext::features {

struct AssetLink {
  /// The id's digits.
  Span span;
  /// The real path of the file to open.
  std::string path;
};

/// One for each id that leads to a file.
std::vector<AssetLink> assetLinks(const Workspace& workspace, const SourceFile& file);

} // namespace aetext::features
