#include "features/fixes/old_scenes.hpp"

#include "features/edits/gate.hpp"
#include "features/edits/text_edits.hpp"
#include "features/tree_queries.hpp"

namespace aetext::features {

std::vector<Action> sceneUpgrades(const SourceFile& scene) {
  const syntax::Tree& tree = scene.document()->tree();
  std::vector<Action> actions;
  // A syntax error may hide a transform, which would lose its place.
  if (tree.hasErrors()) {
    return actions;
  }
  std::vector<TextEdit> edits{setAttribute(tree.root(), "version", "1")};
  visitBlocksIn(tree.root(), tree.root().span(), [&](syntax::Block block) {
    if (const syntax::Pair old = block.field("pos"); old && block.name().starts_with("transform")) {
      edits.push_back({old.key().span(), "position"});
    }
  });
  offer(actions,
        {"Convert the file to version 1", ActionKind::QuickFix, gate(scene, std::move(edits)), true});
  return actions;
}

} // namespace aetext::features
