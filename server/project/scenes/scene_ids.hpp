#pragma once

#include "project/index/source_file.hpp"
#include "project/scenes/scene_facts.hpp"

#include <string>
#include <unordered_map>
#include <vector>

namespace aetext::project {

/// A node as one file names it: a `node` block, or by its key a node of the prefab that the block places.
struct NodeAddress {
  /// Null if there is no such node.
  const SceneNode* block = nullptr;
  std::string key = {};
};

/// The `node` blocks of one file, at any depth, and the ids that the file gives out.
class SceneIds {
public:
  /// `scene` must outlive it. Its positions may change meanwhile.
  explicit SceneIds(const SceneFacts& scene) : scene_(scene) {}

  /// In the order of the text, but that an instance's added nodes come last in it.
  const std::vector<const SceneNode*>& blocks() const;
  /// `id` is in lower case.
  NodeAddress find(const std::string& id) const;
  /// The block whose `SceneNode::span` starts at `offset`, or null.
  const SceneNode* blockAt(Offset offset) const;

private:
  const SceneFacts& scene_;
  /// Each is made when it is first needed.
  mutable std::vector<const SceneNode*> blocks_;
  mutable std::unordered_map<std::string, NodeAddress> byId_;
  mutable std::size_t searches_ = 0;
};

/// A place that gives a node its id in this file, and so is what `node("…")` leads to.
struct NodeDeclaration {
  std::string id;
  Span span;
  /// Empty if it comes from a prefab.
  std::string name;
};

/// In the order of `SceneIds::blocks`. `file` must have a document.
std::vector<NodeDeclaration> nodeDeclarations(const SourceFile& file);

} // namespace aetext::project
