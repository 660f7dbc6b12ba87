#include "project/scenes/scene_ids.hpp"

namespace aetext::project {

SceneIds::SceneIds(const SceneFacts& scene) {
  for (const SceneNode& block : scene.nodes) {
    add(block);
  }
}

void SceneIds::add(const SceneNode& block) {
  blocks_.push_back(&block);
  byId_.emplace(block.id, NodeAddress{&block});
  byStart_.emplace(block.span.start, &block);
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
  const auto found = byStart_.find(offset);
  return found == byStart_.end() ? nullptr : found->second;
}

} // namespace aetext::project
