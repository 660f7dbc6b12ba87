#pragma once

#include "project/scenes/world.hpp"

namespace aetext::project {

struct ExpandedFile {
  /// The nameless node above the file's top nodes.
  NodeIndex root = noNode;
  /// It is a prefab, of which there is an instance somewhere.
  bool isPlaced = false;
};

struct Expansion {
  /// Their children have no names yet. Some may be in no file's tree.
  std::vector<WorldNode> nodes;
  std::vector<ExpandedFile> files;
  /// The first instance that was left uncertain for want of budget.
  NodeIndex gaveUpAt = noNode;
};

/// Each prefab is expanded once. An instance shares its nodes, but for copies of those that it changes and of
/// the ones above them.
Expansion expandFiles(const FileIndex& index, const AssetTable& assets);

} // namespace aetext::project
