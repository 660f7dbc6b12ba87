#include "project/scenes/scene_ids.hpp"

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

} // namespace

SceneIds::SceneIds(const SceneFacts& scene) : scene_(scene) {
  for (const SceneNode& block : scene.nodes) {
    add(block);
  }
}

void SceneIds::add(const SceneNode& block) {
  blocks_.push_back(&block);
  byId_.emplace(block.id, NodeAddress{&block});
  for (const InnerId& inner : block.innerIds) {
    byId_.emplace(inner.id, NodeAddress{&block, inner.key});
  }
  for (const SceneNode& child : block.children) {
    add(child);
  }
  for (const InstanceChange& change : block.changes) {
    for (const SceneNode& added : change.nodes) {
      add(added);
    }
  }
}

NodeAddress SceneIds::find(std::string_view id) const {
  const auto found = byId_.find(id);
  return found == byId_.end() || id.empty() ? NodeAddress() : found->second;
}

const SceneNode* SceneIds::blockAt(Offset offset) const {
  return blockAmong(scene_.nodes, offset);
}

} // namespace aetext::project
