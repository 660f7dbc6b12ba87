#include "features/refactorings/shared_moves.hpp"

#include "base/strings.hpp"
#include "features/markdown.hpp"
#include "features/phrases.hpp"

#include <fmt/format.h>

namespace aetext::features {

language::Index sharedMoveOf(const language::Moves& moves, language::Index transition) {
  const language::Index move = moves.moveOf(transition);
  const bool isShared = move != language::noIndex && moves.statesWith(move).size() >= fewestStatesSharing;
  return isShared ? move : language::noIndex;
}

std::string movePhrase(const language::Controller& controller, const language::Transition& transition) {
  const std::string conds = condsPhrase(controller, transition);
  return fmt::format("to {} {}", inQuotes(controller.stateName(transition.to)),
                     conds.empty() ? "without a cond" : "when " + conds);
}

std::string sharedMoveParagraph(const language::Controller& controller, language::Index transition) {
  constexpr std::size_t mostNamed = 40;
  const language::Moves moves(controller);
  const language::Index move = sharedMoveOf(moves, transition);
  if (move == language::noIndex) {
    return {};
  }
  const std::vector<language::Index> states = moves.statesWith(move);
  const auto nameOf = [&](language::Index state) { return boldName(controller.stateName(state)); };
  return fmt::format("{} states share this move: {}.\n\n", states.size(),
                     listOfFirst(mostNamed, states, nameOf));
}

} // namespace aetext::features
