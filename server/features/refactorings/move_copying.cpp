// Adding one move to other states, and all the moves of another state to one.

#include "base/strings.hpp"
#include "features/edits/gate.hpp"
#include "features/edits/text_edits.hpp"
#include "features/refactorings/controller_edits.hpp"
#include "features/refactorings/recipe.hpp"
#include "features/refactorings/shared_moves.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace aetext::features {
namespace {

using language::Controller;
using language::Index;
using language::Transition;

struct Kin {
  Index state = 0;
  std::size_t movesInCommon = 0;
};

std::set<Index> movesOfState(const Spot& spot, Index state) {
  std::set<Index> moves;
  for (const Index transition : spot.controller().outgoing.of(state)) {
    moves.insert(spot.moves().moveOf(transition));
  }
  moves.erase(language::noIndex);
  return moves;
}

/// The other sound states: those with the most moves in common first, and of those the nearest in the file.
std::vector<Kin> kinOf(const Spot& spot, Index state) {
  const std::vector<language::State>& states = spot.controller().states;
  std::vector<Kin> kin(states.size());
  for (Index other = 0; other < states.size(); ++other) {
    kin[other].state = other;
  }
  for (const Index move : movesOfState(spot, state)) {
    for (const Index other : spot.moves().statesWith(move)) {
      ++kin[other].movesInCommon;
    }
  }
  std::erase_if(kin, [&](const Kin& each) { return each.state == state || !states[each.state].sound; });
  std::ranges::stable_sort(kin, {}, [&](const Kin& each) {
    const Index distance = std::max(each.state, state) - std::min(each.state, state);
    return std::pair(-static_cast<std::ptrdiff_t>(each.movesInCommon), distance);
  });
  return kin;
}

Change refuseUnknownState(std::string_view name) {
  return refuse(fmt::format("There is no state {}.", inQuotes(name)));
}

bool isOnMove(const Spot& spot) {
  if (spot.transition == language::noIndex || spot.chosenTransition().from == language::anyState) {
    return false;
  }
  // A move into the state itself would restart it.
  const std::vector<Index> owners = spot.moves().statesWith(spot.moves().moveOf(spot.transition));
  const bool targetHasIt = std::ranges::binary_search(owners, spot.chosenTransition().to);
  return owners.size() + (targetHasIt ? 0 : 1) < spot.controller().states.size();
}

std::vector<Kin> statesLackingMove(const Spot& spot) {
  const std::vector<Index> owners = spot.moves().statesWith(spot.moves().moveOf(spot.transition));
  std::vector<Kin> kin = kinOf(spot, spot.chosenTransition().from);
  std::erase_if(kin, [&](const Kin& each) {
    return each.state == spot.chosenTransition().to || std::ranges::binary_search(owners, each.state);
  });
  return kin;
}

/// What helps to decide whether a state should get the move.
std::string detailOfReceiver(const Spot& spot, const Kin& receiver) {
  const Controller& controller = spot.controller();
  for (const Index own : controller.outgoing.of(receiver.state)) {
    if (spot.moves().condsOf(own) == spot.moves().condsOf(spot.transition)) {
      return "already goes " + movePhrase(controller, controller.transitions[own]);
    }
  }
  if (receiver.movesInCommon == 0) {
    return {};
  }
  return fmt::format("shares {} with {}", countOf(receiver.movesInCommon, "move"),
                     inQuotes(controller.stateName(spot.chosenTransition().from)));
}

Question askForReceivers(const Spot& spot) {
  const Controller& controller = spot.controller();
  Question question{QuestionForm::ManyChoices,
                    "Let more states go " + movePhrase(controller, spot.chosenTransition()),
                    "Tick the states that get this move"};
  for (const Kin& each : statesLackingMove(spot)) {
    question.choices.push_back({std::string(controller.stateName(each.state)), detailOfReceiver(spot, each)});
  }
  return question;
}

std::vector<Variant> likeliestReceivers(const Spot& spot) {
  std::vector<Variant> variants;
  if (sharedMoveOf(spot.moves(), spot.transition) == language::noIndex) {
    return variants;
  }
  for (const Kin& each : statesLackingMove(spot)) {
    if (each.movesInCommon == 0 || variants.size() == mostVariantsTried) {
      break;
    }
    const std::string name(spot.controller().stateName(each.state));
    variants.push_back({"Add this move to " + inQuotes(name), {name}});
  }
  return variants;
}

/// The member behind which a state's next transition goes, so that those of one state stay together.
syntax::MemberIndex lastWayOutOf(const Controller& controller, Index state) {
  const std::span<const Index> own = controller.outgoing.of(state);
  return (own.empty() ? controller.transitions.back() : controller.transitions[own.back()]).member;
}

/// The copy outranks the moves that its model outranks. Where the state has none of them, it is tried last.
TextEdit placeCopyOfMove(const Spot& spot, Index state, const std::set<Index>& outranked) {
  const Controller& controller = spot.controller();
  const std::string copy =
      copyWithSource(spot.document(), spot.chosenTransition(), controller.stateName(state));
  for (const Index own : controller.outgoing.of(state)) {
    if (outranked.contains(spot.moves().moveOf(own))) {
      return insertBefore(spot.tree(), spot.blockOfTransition(own), copy);
    }
  }
  return insertAfter(spot.tree(), spot.tree().member(lastWayOutOf(controller, state)), copy);
}

Change addMove(const Spot& spot, const Answer& names) {
  const Controller& controller = spot.controller();
  std::set<Index> outranked;
  for (const Index later : controller.outgoing.of(spot.chosenTransition().from)) {
    if (later > spot.transition && controller.transitions[later].sound) {
      outranked.insert(spot.moves().moveOf(later));
    }
  }
  const std::vector<Index> owners = spot.moves().statesWith(spot.moves().moveOf(spot.transition));
  std::set<Index> receivers;
  for (const std::string& name : names) {
    const Index state = controller.findState(name);
    if (state >= controller.states.size()) {
      return refuseUnknownState(name);
    }
    if (std::ranges::binary_search(owners, state)) {
      return refuse(inQuotes(name) + " has this move already.");
    }
    receivers.insert(state);
  }
  std::vector<TextEdit> edits;
  edits.reserve(receivers.size());
  for (const Index state : receivers) {
    edits.push_back(placeCopyOfMove(spot, state, outranked));
  }
  return edits.empty() ? refuse("Tick at least one state.") : gate(spot.file, std::move(edits));
}

/// The transitions of `donor` whose moves are not among `own`, those of the state at the spot.
std::vector<Index> transitionsToTake(const Spot& spot, Index donor, const std::set<Index>& own) {
  std::vector<Index> taken;
  for (const Index index : spot.controller().outgoing.of(donor)) {
    const Transition& way = spot.controller().transitions[index];
    // A move into the state itself would restart it, and the donor's own restart is no way out.
    if (way.sound && way.to != spot.state && way.to != donor && !own.contains(spot.moves().moveOf(index))) {
      taken.push_back(index);
    }
  }
  return taken;
}

bool hasDonor(const Spot& spot) {
  if (spot.state == language::noIndex) {
    return false;
  }
  const std::set<Index> own = movesOfState(spot, spot.state);
  for (Index donor = 0; donor < spot.controller().states.size(); ++donor) {
    if (!transitionsToTake(spot, donor, own).empty()) {
      return true;
    }
  }
  return false;
}

std::string titleOfTakingFrom(const Spot& spot, std::string_view donor) {
  return fmt::format("Give {} the same outgoing transitions as {}",
                     inQuotes(spot.controller().stateName(spot.state)), donor);
}

std::string titleOfTakingMoves(const Spot& spot) {
  return titleOfTakingFrom(spot, "another state");
}

Question askForDonor(const Spot& spot) {
  Question question{QuestionForm::OneChoice, titleOfTakingMoves(spot), "The state to take them from"};
  const std::set<Index> own = movesOfState(spot, spot.state);
  for (const Kin& each : kinOf(spot, spot.state)) {
    if (const std::size_t count = transitionsToTake(spot, each.state, own).size(); count > 0) {
      question.choices.push_back(
          {std::string(spot.controller().stateName(each.state)),
           fmt::format("{} in common, and {} more", countOf(each.movesInCommon, "move"), count)});
    }
  }
  return question;
}

std::vector<Variant> likeliestDonors(const Spot& spot) {
  std::vector<Variant> variants;
  const std::set<Index> own = movesOfState(spot, spot.state);
  for (const Kin& each : kinOf(spot, spot.state)) {
    if (variants.size() == mostVariantsTried) {
      break;
    }
    if (const std::size_t count = transitionsToTake(spot, each.state, own).size(); count > 0) {
      const std::string name(spot.controller().stateName(each.state));
      variants.push_back(
          {titleOfTakingFrom(spot, inQuotes(name)), {name}, count > mostTransitionsTriedUnasked});
    }
  }
  return variants;
}

Change takeMoves(const Spot& spot, const Answer& answer) {
  const Controller& controller = spot.controller();
  const Index donor = controller.findState(soleAnswer(answer));
  if (donor >= controller.states.size()) {
    return refuseUnknownState(soleAnswer(answer));
  }
  const std::string_view name = controller.stateName(spot.state);
  std::vector<std::string> copies;
  for (const Index index : transitionsToTake(spot, donor, movesOfState(spot, spot.state))) {
    copies.push_back(copyWithSource(spot.document(), controller.transitions[index], name));
  }
  Change change = addLiveTransitions(spot.file, std::move(copies), lastWayOutOf(controller, spot.state));
  if (change.files.empty() && !change.isRefused()) {
    return refuse(fmt::format("{} has no further transition that could ever fire in {}.",
                              inQuotes(soleAnswer(answer)), inQuotes(name)));
  }
  return change;
}

std::string titleOfAddingMove(const Spot& /*spot*/) {
  return "Add this move to other states";
}

} // namespace

const Recipe addMoveRecipe{"addMove",       isOnMove,           titleOfAddingMove,
                           askForReceivers, likeliestReceivers, addMove};
const Recipe takeMovesRecipe{"takeMoves", hasDonor,        titleOfTakingMoves,
                             askForDonor, likeliestDonors, takeMoves};

} // namespace aetext::features
