#pragma once

#include "language/scenes/node_ids.hpp"

namespace aetext::language {

/// What a scene, a prefab or a preset shows on its own. Each check reads only the nodes that edits have
/// reached.
class SceneAnalysis {
public:
  void check(const Document& document, Findings& findings);
  const NodeIds& ids() const { return ids_; }

private:
  KeptNodes<MovingDiagnostics> faults_;
  NodeIds ids_;
};

} // namespace aetext::language
