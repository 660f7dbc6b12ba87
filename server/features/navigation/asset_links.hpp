#pragma once

#include "features/change.hpp"
#include "features/display/inlay_hints.hpp"

namespace aetext::features {

/// The name of each asset before its id, which is too long to read past. Within `range` and in the order of
/// the text.
std::vector<InlayHint> assetNameHints(const Workspace& workspace, const SourceFile& file, Span range);

struct AssetLink {
  /// The id's digits.
  Span span;
  /// The real path of the file to open.
  std::string path;
};

std::vector<AssetLink> assetLinks(const Workspace& workspace, const SourceFile& file);

} // namespace aetext::features
