#include "features/refactorings/recipe.hpp"

#include "features/tree_queries.hpp"

namespace aetext::features {
namespace {

template <typename Declaration>
language::Index soundDeclarationAt(const syntax::Tree& tree, const std::vector<Declaration>& declarations,
                                   Offset offset) {
  const language::Index index = declarationAt(tree, declarations, offset);
  return index != language::noIndex && declarations[index].sound ? index : language::noIndex;
}

} // namespace

Spot::Spot(const Workspace& itsWorkspace, const SourceFile& itsFile, Offset offset)
    : workspace(itsWorkspace), file(itsFile) {
  if (file.document() == nullptr || tree().hasErrors()) {
    return;
  }
  const syntax::Block root = tree().root();
  if (const language::Clip* clip = document().clip()) {
    isOnClipHead = root.name() == "anim" && clip->length && tree().memberAt(offset) == 0;
  } else if (document().controller() != nullptr && root.name() == "controller") {
    param = soundDeclarationAt(tree(), controller().params, offset);
    state = soundDeclarationAt(tree(), controller().states, offset);
    transition = soundDeclarationAt(tree(), controller().transitions, offset);
  }
}

const language::Moves& Spot::moves() const {
  if (!moves_) {
    moves_.emplace(controller());
  }
  return *moves_;
}

bool Spot::isInLargeFile() const {
  constexpr Offset largestTriedUnasked = 50'000;
  return file.text().size() > largestTriedUnasked;
}

} // namespace aetext::features
