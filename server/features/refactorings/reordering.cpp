// Moving a transition up or down among those with its source, which is the order in which they are tried.

#include "features/edits/gate.hpp"
#include "features/edits/text_edits.hpp"
#include "features/refactorings/recipe.hpp"
#include "features/refactorings/shared_moves.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace aetext::features {
namespace {

using language::Index;

bool isOnTransition(const Spot& spot) {
  return spot.transition != language::noIndex;
}

/// The one that is tried just before it for `up`, or just after it for `down`; `noIndex` if there is none.
Index rivalTowards(const Spot& spot, std::string_view direction) {
  const language::Controller& controller = spot.controller();
  const Index from = spot.chosenTransition().from;
  const std::span<const Index> rivals = from == language::anyState
                                            ? std::span<const Index>(controller.anyTransitions)
                                            : controller.outgoing.of(from);
  const auto own = std::ranges::lower_bound(rivals, spot.transition);
  Index rival = language::noIndex;
  if (direction == "up" && own != rivals.begin()) {
    rival = *std::prev(own);
  } else if (direction == "down" && std::next(own) != rivals.end()) {
    rival = *std::next(own);
  }
  return rival != language::noIndex && controller.transitions[rival].sound ? rival : language::noIndex;
}

std::vector<Variant> directionsToMove(const Spot& spot) {
  const language::Controller& controller = spot.controller();
  // An `any` transition competes in every state.
  const bool isCostly = spot.chosenTransition().from == language::anyState && spot.isInLargeFile();
  std::vector<Variant> variants;
  for (const auto& [direction, side] : {std::pair("up", "before"), std::pair("down", "after")}) {
    if (const Index rival = rivalTowards(spot, direction); rival != language::noIndex) {
      variants.push_back({fmt::format("Move {}, {} the transition {}", direction, side,
                                      movePhrase(controller, controller.transitions[rival])),
                          {direction},
                          isCostly});
    }
  }
  return variants;
}

Change carryAcross(const Spot& spot, Index carried, Index fixed) {
  const syntax::Block block = spot.blockOfTransition(carried);
  const auto insert = carried < fixed ? insertAfter : insertBefore;
  return gate(spot.file, {insert(spot.tree(), spot.blockOfTransition(fixed), memberText(spot.tree(), block)),
                          removeText(spot.file.text(), block.span())});
}

Change reorderTransition(const Spot& spot, const Answer& answer) {
  const Index rival = rivalTowards(spot, soleAnswer(answer));
  if (rival == language::noIndex) {
    return refuse("There is no transition to pass in that direction.");
  }
  // Where it gives the same text, the rival moves, so that the cursor stays in the transition for a next
  // step.
  if (rival + 1 == spot.transition || spot.transition + 1 == rival) {
    if (Change change = carryAcross(spot, rival, spot.transition); !change.isRefused()) {
      return change;
    }
  }
  return carryAcross(spot, spot.transition, rival);
}

} // namespace

const Recipe reorderRecipe{
    .name = "reorder", .applies = isOnTransition, .variants = directionsToMove, .apply = reorderTransition};

} // namespace aetext::features
