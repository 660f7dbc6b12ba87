#include "language/controllers/checks/check_context.hpp"

#include "base/strings.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace aetext::language {
namespace {

/// Whether the block holds something that was not read, such as a cond or a transition in the wrong place.
bool holdsUnreadText(syntax::Block block, std::size_t blocksRead) {
  std::size_t count = 0;
  for (const syntax::Node node : block.body()) {
    count += node.isToken() ? 0 : 1;
  }
  return count > blocksRead;
}

} // namespace

syntax::Block CheckContext::blockOf(const Transition& transition, const Cond& cond) const {
  return blockOfCond(tree, transition, cond);
}

Span CheckContext::nameSpan(syntax::Block block) {
  return (block.label() ? block.label() : block.keyword()).span();
}

Span CheckContext::routeSpan(const Transition& transition) const {
  const syntax::Block block = blockOf(transition);
  const syntax::Pair to = block.attribute("to");
  return {block.span().start, to ? to.span().end : nameSpan(block).end};
}

bool CheckContext::hidesBlocks() const {
  const auto inState = [&](const State& state) {
    return !state.wellFormed && holdsUnreadText(blockOf(state), 0);
  };
  const auto inTransition = [&](const Transition& transition) {
    return !transition.wellFormed && holdsUnreadText(blockOf(transition), transition.conds.size());
  };
  return std::ranges::any_of(controller.states, inState) ||
         std::ranges::any_of(controller.transitions, inTransition);
}

bool CheckContext::isEntryInDoubt() const {
  return controller.entry == noIndex || tree.root().attribute("entry") ||
         (!controller.entryMember && !controller.states[controller.entry].sound);
}

std::string CheckContext::route(const Transition& transition) const {
  return fmt::format("{} → {}", inQuotes(controller.names[transition.fromName]),
                     inQuotes(controller.names[transition.toName]));
}

std::string CheckContext::guard(const Transition& transition) const {
  constexpr std::size_t mostShown = 6;
  std::vector<std::string> conds;
  for (const Cond& cond : transition.conds) {
    if (conds.size() == mostShown) {
      conds.emplace_back("more");
      break;
    }
    conds.push_back(excerpt(describe(controller, cond)));
  }
  return listOf(conds, "and");
}

std::string CheckContext::quotedState(Index state) const {
  return inQuotes(controller.stateName(state));
}

std::string CheckContext::quotedStates(const std::vector<Index>& states) const {
  constexpr std::size_t mostShown = 4;
  return listOfFirst(mostShown, states, [&](Index state) { return quotedState(state); });
}

std::string CheckContext::describeLoop(const std::vector<Index>& loop) const {
  const std::string start = quotedState(controller.transitions[loop.back()].to);
  std::string text = start;
  for (std::size_t step = 0; step + 1 < loop.size() && step < maxRelatedPlaces; ++step) {
    text += fmt::format(" → {}", quotedState(controller.transitions[loop[step]].to));
  }
  return fmt::format("{}{}{}", text, loop.size() > maxRelatedPlaces + 1 ? " → … → " : " → ", start);
}

void CheckContext::relateTransitions(Diagnostic& diagnostic, const std::vector<Index>& indices) const {
  for (const Index index : indices) {
    relateTransition(diagnostic, controller.transitions[index]);
  }
}

void CheckContext::relateTransition(Diagnostic& diagnostic, const Transition& transition) const {
  if (diagnostic.related.size() < maxRelatedPlaces) {
    relate(diagnostic, routeSpan(transition),
           fmt::format("{}{}{}", route(transition), transition.conds.empty() ? "" : " when ",
                       guard(transition)));
  }
}

Diagnostic& CheckContext::addOn(const Transition& transition, Code code, std::string message) const {
  Diagnostic& diagnostic = findings.add(code, routeSpan(transition), std::move(message));
  for (const Index state : {transition.from, transition.to}) {
    if (state < controller.states.size()) {
      diagnostic.subjects.push_back(stateSymbol(state));
    }
  }
  return diagnostic;
}

Diagnostic& CheckContext::addOnState(Index state, Code code, std::string message) const {
  Diagnostic& diagnostic = findings.add(code, stateSpan(state), std::move(message));
  diagnostic.subjects.push_back(stateSymbol(state));
  return diagnostic;
}

void CheckContext::giveUp(Code check, Span place) const {
  findings.add(Code::Unchecked, place,
               uncheckedMessage(check, "the conds here combine in too many ways to try them all"));
}

} // namespace aetext::language
