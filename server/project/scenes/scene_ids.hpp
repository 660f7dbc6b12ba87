#pragma once

#include "project/index/source_file.hpp"
#include "project/scenes/scene_facts.hpp"

#include <string>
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
  /// One id of a block. It holds no text, which an edit may move.
  struct Slot {
    /// Null if the slot is free.
    const SceneNode* block = nullptr;
    /// 0 for the block's own id, and from 1 on its `innerIds`.
    std::size_t place = 0;

    const std::string& id() const { return place == 0 ? block->id : block->innerIds[place - 1].id; }
  };

  void fillSlots() const;
  /// The slot that has the id, or else the free one where it belongs.
  Slot& slotFor(const std::string& id) const;

  const SceneFacts& scene_;
  /// Each is made when it is first needed.
  mutable std::vector<const SceneNode*> blocks_;
  /// Open addressing, since a keystroke that adds a node has it made again, and a map allocates for each id.
  mutable std::vector<Slot> slots_;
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
