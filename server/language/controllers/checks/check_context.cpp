#include "language/controllers/checks/check_context.hpp"

#include "base/strings.hpp"

#include <fmt/format.h>

namespace aetext::language {

syntax::Block CheckContext::blockOf(const Transition& transition, const Cond& cond) const {
  return tree.blockAt(tree.memberStart(transition.member) + cond.at);
}

Span CheckContext::nameSpan(syntax::Block block) {
  return (block.label() ? block.label() : block.keyword()).span();
}

Span CheckContext::routeSpan(const Transition& transition) const {
  const syntax::Block block = blockOf(transition);
  const syntax::Pair to = block.attribute("to");
  return {block.span().start, to ? to.span().end : nameSpan(block).end};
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
  std::vector<std::string> names;
  for (const Index state : states) {
    if (names.size() == mostShown) {
      names.push_back(fmt::format("{} more", states.size() - mostShown));
      break;
    }
    names.push_back(quotedState(state));
  }
  return listOf(names, "and");
}

std::string CheckContext::describeLoop(const std::vector<Index>& loop) const {
  const std::string start = quotedState(controller.transitions[loop.back()].to);
  std::string text = start;
  for (std::size_t step = 0; step + 1 < loop.size() && step < maxRelatedPlaces; ++step) {
    text += fmt::format(" → {}", quotedState(controller.transitions[loop[step]].to));
  }
  return fmt::format("{}{}{}", text, loop.size() > maxRelatedPlaces + 1 ? " → … → " : " → ", start);
}

void CheckContext::relateTransitions(Diagnostic& diagnostic, const std::vector<Index>& loop) const {
  for (const Index index : loop) {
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

void CheckContext::giveUp(Code check, Span place) const {
  findings.add(Code::Unchecked, place,
               uncheckedMessage(check, "the conds here combine in too many ways to try them all"));
}

} // namespace aetext::language
