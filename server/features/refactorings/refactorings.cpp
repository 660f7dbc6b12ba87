#include "features/refactorings/refactorings.hpp"

#include "base/strings.hpp"
#include "features/edits/gate.hpp"
#include "features/edits/text_edits.hpp"
#include "features/refactorings/controller_edits.hpp"
#include "features/tree_queries.hpp"
#include "language/controllers/logic/param_region.hpp"

#include <fmt/format.h>

#include <aetext/parser/literals.hpp>

#include <algorithm>

namespace aetext::features {
namespace {

using language::Controller;
using language::Index;
using language::Op;
using language::Transition;

/// The cond that holds exactly when `cond` does not.
std::string negatedCond(const language::Document& document, const Transition& transition,
                        const language::Cond& cond) {
  const Controller& controller = *document.controller();
  const std::string start = "cond " + syntax::quote(controller.paramName(cond.param));
  if (controller.params[cond.param].kind == language::ParamKind::Bool) {
    return start + (holds(cond.op, 1, cond.value) ? " op=eq value=false {}" : " {}");
  }
  const syntax::Block block =
      document.tree().blockAt(document.tree().memberStart(transition.member) + cond.at);
  return fmt::format("{} op={} value={} {{}}", start, wordFor(opposite(cond.op)),
                     block.attribute("value").value().text());
}

/// What a transition does, whatever its source and however it is written.
std::string ruleOf(const Controller& controller, const Transition& transition) {
  std::string rule = std::to_string(transition.to);
  rule += transition.exitTime ? " at " + syntax::formatNumber(*transition.exitTime) : "";
  for (const language::Cond& cond : transition.conds) {
    rule += '\n' + describe(controller, cond);
  }
  return rule;
}

/// Adds those of `transitions` that could fire, behind the member `after`. Counts its work in `cost`.
Change addLiveTransitions(const SourceFile& file, std::vector<std::string> transitions,
                          syntax::MemberIndex after, std::size_t& cost) {
  const syntax::Tree& tree = file.document()->tree();
  const auto insertion = [&] { return insertAfter(tree, tree.member(after), joinMembers(transitions)); };
  const Trial trial(*file.document(), {insertion()});
  cost += trial.cost();
  dropDead(transitions, trial.deadAmongWritten());
  return transitions.empty() ? Change() : gate(file, {insertion()});
}

void addWayBack(const SourceFile& file, const Transition& transition, std::vector<Action>& actions) {
  const language::Document& document = *file.document();
  const Controller& controller = *document.controller();
  // What `any` led to has no one place to go back to but the entry state.
  const Index home = transition.from == language::anyState ? controller.entry : transition.from;
  if (!transition.sound || home == language::noIndex || home == transition.to) {
    return;
  }
  const std::span<const Index> waysOut = controller.outgoing.of(transition.to);
  if (std::any_of(waysOut.begin(), waysOut.end(),
                  [&](Index index) { return controller.transitions[index].to == home; })) {
    return;
  }
  std::string head = fmt::format("transition {} to={}", syntax::quote(controller.stateName(transition.to)),
                                 syntax::quote(controller.stateName(home)));
  head += transition.blends() ? " duration=" + syntax::formatNumber(transition.duration) : "";
  std::vector<std::string> ways;
  if (transition.onTrigger || transition.conds.empty()) {
    ways.push_back(head + " exitTime=1 {}");
  } else {
    for (const language::Cond& cond : transition.conds) {
      ways.push_back(fmt::format("{} {{\n  {}\n}}", head, negatedCond(document, transition, cond)));
    }
  }
  // Behind the state's own ways out, so that it outranks none of them.
  const syntax::MemberIndex after =
      std::max(transition.member, waysOut.empty() ? 0 : controller.transitions[waysOut.back()].member);
  std::size_t cost = 0;
  offer(actions, {fmt::format("Add the way back from {} to {}", inQuotes(controller.stateName(transition.to)),
                              inQuotes(controller.stateName(home))),
                  ActionKind::Refactor, addLiveTransitions(file, std::move(ways), after, cost)});
}

/// The transitions of `donor` that `state` lacks, as text.
std::vector<std::string> movesToShare(const language::Document& document, Index donor, Index state,
                                      const std::vector<std::string>& ownRules) {
  const Controller& controller = *document.controller();
  std::vector<std::string> moves;
  for (const Index index : controller.outgoing.of(donor)) {
    const Transition& move = controller.transitions[index];
    // A move into the state itself would restart it, and the donor's own restart is no way out.
    if (move.sound && move.to != state && move.to != donor &&
        !std::binary_search(ownRules.begin(), ownRules.end(), ruleOf(controller, move))) {
      moves.push_back(copyWithSource(document, move, controller.stateName(state)));
    }
  }
  return moves;
}

void addSharedMoves(const SourceFile& file, Index state, std::vector<Action>& actions) {
  // More would bury the menu. The states nearest in the file are the likeliest to be alike.
  constexpr std::size_t mostOffers = 12;
  constexpr Index farthestDonor = 200;
  // This runs at each move of the cursor.
  constexpr std::size_t mostTrials = 24;
  constexpr std::size_t mostBytesTried = 200'000;
  const language::Document& document = *file.document();
  const Controller& controller = *document.controller();
  std::vector<std::string> ownRules;
  for (const Index index : controller.outgoing.of(state)) {
    ownRules.push_back(ruleOf(controller, controller.transitions[index]));
  }
  std::sort(ownRules.begin(), ownRules.end());
  std::size_t trials = 0;
  std::size_t cost = 0;
  for (Index distance = 1; distance <= farthestDonor; ++distance) {
    // Below 0 the index wraps, and so is out of range too.
    for (const Index donor : {state - distance, state + distance}) {
      if (actions.size() == mostOffers || trials == mostTrials || cost > mostBytesTried) {
        return;
      }
      std::vector<std::string> moves = donor < controller.states.size()
                                           ? movesToShare(document, donor, state, ownRules)
                                           : std::vector<std::string>();
      if (!moves.empty()) {
        ++trials;
        offer(actions,
              {fmt::format("Give {} the same outgoing transitions as {}",
                           inQuotes(controller.stateName(state)), inQuotes(controller.stateName(donor))),
               ActionKind::Refactor,
               addLiveTransitions(file, std::move(moves), controller.transitions.back().member, cost)});
      }
    }
  }
}

} // namespace

std::vector<Action> refactorings(const SourceFile& file, Offset offset) {
  const Controller* controller = file.document() != nullptr ? file.document()->controller() : nullptr;
  std::vector<Action> actions;
  if (controller == nullptr || !objectionToRearranging(file).empty()) {
    return actions;
  }
  const syntax::Tree& tree = file.document()->tree();
  if (const Index transition = declarationAt(tree, controller->transitions, offset);
      transition != language::noIndex) {
    addWayBack(file, controller->transitions[transition], actions);
  }
  if (const Index state = declarationAt(tree, controller->states, offset); state != language::noIndex) {
    if (controller->states[state].sound) {
      addSharedMoves(file, state, actions);
    }
    offer(actions, deleteState(file, state));
  }
  if (const Index param = declarationAt(tree, controller->params, offset); param != language::noIndex) {
    offer(actions, deleteParam(file, param));
  }
  return actions;
}

} // namespace aetext::features
