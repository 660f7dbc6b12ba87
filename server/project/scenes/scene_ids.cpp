#include "project/scenes/scene_ids.hpp"

#include "project/index/facts.hpp"

#include <algorithm>
#include <bit>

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

void SceneIds::fillSlots() const {
  std::size_t count = 0;
  for (const SceneNode* block : blocks()) {
    count += 1 + block->innerIds.size();
  }
  slots_.resize(std::bit_ceil(count + count / 2 + 1));
  for (const SceneNode* block : blocks()) {
    for (Slot given{block}; given.place <= block->innerIds.size(); ++given.place) {
      if (Slot& slot = slotFor(given.id()); slot.block == nullptr) {
        slot = given;
      }
    }
  }
}

SceneIds::Slot& SceneIds::slotFor(const std::string& id) const {
  const std::size_t mask = slots_.size() - 1;
  std::size_t index = std::hash<std::string>()(id) & mask;
  while (slots_[index].block != nullptr && slots_[index].id() != id) {
    index = (index + 1) & mask;
  }
  return slots_[index];
}

NodeAddress SceneIds::find(const std::string& id) const {
  if (id.empty()) {
    return {};
  }
  if (slots_.empty()) {
    fillSlots();
  }
  const Slot& slot = slotFor(id);
  return {slot.block, slot.place == 0 ? "" : slot.block->innerIds[slot.place - 1].key};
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
