#include "language/scenes/scene_analysis.hpp"

#include "language/scenes/node_check.hpp"

namespace aetext::language {

void SceneAnalysis::check(const Document& document, Findings& findings) {
  faults_.update(document, [&](const NodeText& node, Offset start, MovingDiagnostics& kept) {
    Findings found;
    checkNodeText(node, document, found);
    kept.keep(found.take(), start);
  });
  const bool isDamaged = document.tree().hasErrors();
  faults_.forEach(
      [&](const MovingDiagnostics& kept, Offset start) { kept.report(start, isDamaged, findings); });
  ids_.check(document, findings);
}

} // namespace aetext::language
