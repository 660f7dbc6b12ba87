#pragma once

#include "project/scenes/world.hpp"

namespace aetext::project {

struct ExpandedFile {
  /// The nameless node above the file's top nodes.
  NodeIndex root = noNode;
  /// It is a prefab, of which there is an instance somewhere.
  bool isPlaced = false;
};

/// Appends the nodes of every scene and prefab, with each instance expanded and its changes applied.
std::vector<ExpandedFile> expandFiles(const FileIndex& index, const AssetTable& assets,
                                      std::vector<WorldNode>& nodes);

} // namespace aetext::project
