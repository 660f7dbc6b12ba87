#include "features/refactorings.hpp"

#include "base/strings.hpp"
#include "features/controller_edits.hpp"
#include "features/editing.hpp"
#include "features/tree_queries.hpp"
#include "language/controllers/param_region.hpp"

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
  std::string text;
  if (transition.onTrigger || transition.conds.empty()) {
    text = head + " exitTime=1 {}";
  } else {
    for (const language::Cond& cond : transition.conds) {
      text += fmt::format("{}{} {{\n  {}\n}}", text.empty() ? "" : "\n", head,
                          negatedCond(document, transition, cond));
    }
  }
  const syntax::Tree& tree = document.tree();
  actions.push_back(
      {fmt::format("Add the way back from {} to {}", inQuotes(controller.stateName(transition.to)),
                   inQuotes(controller.stateName(home))),
       ActionKind::Refactor,
       {{{file.path(), {insertAfter(tree, tree.member(transition.member), text)}}}}});
}

/// The transitions of `donor` that `state` lacks, as text. Empty if there are none.
std::string movesToShare(const language::Document& document, Index donor, Index state,
                         const std::vector<std::string>& ownRules) {
  const Controller& controller = *document.controller();
  std::string text;
  for (const Index index : controller.outgoing.of(donor)) {
    const Transition& move = controller.transitions[index];
    const bool isOwned = std::binary_search(ownRules.begin(), ownRules.end(), ruleOf(controller, move));
    // A move into the state itself would restart it, and the donor's own restart is no way out.
    if (move.sound && move.to != state && move.to != donor && !isOwned) {
      text += fmt::format("{}{}", text.empty() ? "" : "\n",
                          copyWithSource(document, move, controller.stateName(state)));
    }
  }
  return text;
}

void addSharedMoves(const SourceFile& file, Index state, std::vector<Action>& actions) {
  const language::Document& document = *file.document();
  // More would bury the menu. The states nearest in the file are the likeliest to be alike.
  constexpr std::size_t mostOffers = 12;
  constexpr Index farthestDonor = 200;
  const Controller& controller = *document.controller();
  std::vector<std::string> ownRules;
  for (const Index index : controller.outgoing.of(state)) {
    ownRules.push_back(ruleOf(controller, controller.transitions[index]));
  }
  std::sort(ownRules.begin(), ownRules.end());
  for (Index distance = 1; distance <= farthestDonor; ++distance) {
    // Below 0 the index wraps, and so is out of range too.
    for (const Index donor : {state - distance, state + distance}) {
      if (donor >= controller.states.size() || actions.size() == mostOffers) {
        continue;
      }
      if (const std::string moves = movesToShare(document, donor, state, ownRules); !moves.empty()) {
        actions.push_back(
            {fmt::format("Give {} the same outgoing transitions as {}", inQuotes(controller.stateName(state)),
                         inQuotes(controller.stateName(donor))),
             ActionKind::Refactor,
             {{{file.path(), {addToController(document, Section::Transitions, moves)}}}}});
      }
    }
  }
}

} // namespace

std::vector<Action> refactorings(const SourceFile& file, Offset offset) {
  if (file.document() == nullptr) {
    return {};
  }
  const language::Document& document = *file.document();
  const Controller* controller = document.controller();
  std::vector<Action> actions;
  if (controller == nullptr) {
    return actions;
  }
  const syntax::Tree& tree = document.tree();
  if (const Index transition = declarationAt(tree, controller->transitions, offset);
      transition != language::noIndex) {
    addWayBack(file, controller->transitions[transition], actions);
  }
  if (const Index state = declarationAt(tree, controller->states, offset); state != language::noIndex) {
    if (controller->states[state].sound) {
      addSharedMoves(file, state, actions);
    }
    actions.push_back(
        {fmt::format("Delete state {} and its transitions", inQuotes(controller->stateName(state))),
         ActionKind::Refactor,
         {{{file.path(), deleteState(document, state)}}}});
  }
  if (const Index param = declarationAt(tree, controller->params, offset); param != language::noIndex) {
    actions.push_back({fmt::format("Delete param {} and its conds", inQuotes(controller->paramName(param))),
                       ActionKind::Refactor,
                       {{{file.path(), deleteParam(document, param)}}}});
  }
  return actions;
}

} // namespace aetext::features
