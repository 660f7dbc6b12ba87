#include "project/scenes/scene_ids.hpp"

#include "project/index/facts.hpp"

#include <algorithm>

namespace aetext::project {
namespace {

const SceneNode* blockAmong(const std::vector<SceneNode>& siblings, Offset offset) {
  const auto next = std::partition_point(siblings.begin(), siblings.end(),
                                         [&](const SceneNode& node) { return node.span.start <= offset; });
  if (next == siblings.begin()) {
    return nullptr;
  }
  const SceneNode& around = *std::prev(next);
  if (around.span.start == offset) {
    return &around;
  }
  for (const InstanceChange& change : around.changes) {
    if (const SceneNode* added = blockAmong(change.nodes, offset)) {
      return added;
    }
  }
  return blockAmong(around.children, offset);
}

void collectBlocks(const std::vector<SceneNode>& siblings, std::vector<const SceneNode*>& blocks) {
  for (const SceneNode& block : siblings) {
    blocks.push_back(&block);
    collectBlocks(block.children, blocks);
    for (const InstanceChange& change : block.changes) {
      collectBlocks(change.nodes, blocks);
    }
  }
}

NodeAddress searchFor(const std::string& id, const std::vector<const SceneNode*>& blocks) {
  for (const SceneNode* block : blocks) {
    if (block->id == id) {
      return {block};
    }
    if (const auto inner = std::ranges::find(block->innerIds, id, &InnerId::id);
        inner != block->innerIds.end()) {
      return {block, inner->key};
    }
  }
  return {};
}

/// Empty unless the instance renames the node of its prefab that has that key.
std::string overriddenName(const SceneNode& instance, std::string_view key) {
  std::string name;
  for (const InstanceChange& change : instance.changes) {
    if (change.setsName() && change.key == key) {
      name = change.givenName();
    }
  }
  return name;
}

} // namespace

const std::vector<const SceneNode*>& SceneIds::blocks() const {
  if (blocks_.empty()) {
    collectBlocks(scene_.nodes, blocks_);
  }
  return blocks_;
}

NodeAddress SceneIds::find(const std::string& id) const {
  if (id.empty()) {
    return {};
  }
  // A keystroke asks for the few ids in view, and the table costs far more than those searches.
  constexpr std::size_t searchesBeforeTable = 8;
  if (searches_ < searchesBeforeTable) {
    ++searches_;
    return searchFor(id, blocks());
  }
  if (byId_.empty()) {
    byId_.reserve(blocks().size());
    for (const SceneNode* block : blocks()) {
      byId_.emplace(block->id, NodeAddress{block});
      for (const InnerId& inner : block->innerIds) {
        byId_.emplace(inner.id, NodeAddress{block, inner.key});
      }
    }
  }
  const auto found = byId_.find(id);
  return found == byId_.end() ? NodeAddress() : found->second;
}

const SceneNode* SceneIds::blockAt(Offset offset) const {
  return blockAmong(scene_.nodes, offset);
}

std::vector<NodeDeclaration> nodeDeclarations(const SourceFile& file) {
  // The index keeps no nodes of a preset, or of a buffer without a name.
  const auto* kept = file.facts().as<SceneFacts>();
  const SceneFacts fresh = kept == nullptr ? readScene(file.document()->tree()) : SceneFacts();
  const SceneIds ids(kept != nullptr ? *kept : fresh);
  std::vector<NodeDeclaration> declarations;
  for (const SceneNode* block : ids.blocks()) {
    const std::size_t own = declarations.size();
    declarations.push_back({block->id, block->span, block->prefab ? "" : block->name});
    for (const InnerId& inner : block->innerIds) {
      if (inner.id == block->id) {
        declarations[own].name = overriddenName(*block, inner.key);
      } else {
        declarations.push_back({inner.id, inner.span, overriddenName(*block, inner.key)});
      }
    }
  }
  std::erase_if(declarations, [](const NodeDeclaration& each) { return each.id.empty(); });
  return declarations;
}

} // namespace aetext::project
