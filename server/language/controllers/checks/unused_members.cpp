#include "language/controllers/checks/unused_members.hpp"

#include "base/strings.hpp"
#include "language/controllers/logic/digraph.hpp"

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

bool hidesBlocks(const CheckContext& context) {
  for (const State& state : context.controller.states) {
    if (!state.wellFormed && holdsUnreadText(context.blockOf(state), 0)) {
      return true;
    }
  }
  for (const Transition& transition : context.controller.transitions) {
    if (!transition.wellFormed && holdsUnreadText(context.blockOf(transition), transition.conds.size())) {
      return true;
    }
  }
  return false;
}

bool isEntryInDoubt(const CheckContext& context) {
  const Controller& controller = context.controller;
  return controller.entry == noIndex || context.tree.root().attribute("entry") ||
         (!controller.entryMember && !controller.states[controller.entry].sound);
}

void checkUnreachableStates(const CheckContext& context) {
  const Controller& controller = context.controller;
  if (isEntryInDoubt(context)) {
    return;
  }
  std::vector<Index> starts{controller.entry};
  for (const Transition& transition : controller.transitions) {
    if (transition.to == noIndex) {
      return;
    }
    if (transition.from == anyState || transition.from == noIndex) {
      starts.push_back(transition.to);
    }
  }
  const std::vector<bool> reached = waysBetweenStates(controller).reachedFrom(std::move(starts));
  if (std::find(reached.begin(), reached.end(), false) == reached.end() || hidesBlocks(context)) {
    return;
  }
  for (Index state = 0; state < reached.size() && context.findings.wants(Code::UnreachableState); ++state) {
    if (reached[state] || !controller.states[state].sound) {
      continue;
    }
    context.findings
        .add(Code::UnreachableState, CheckContext::nameSpan(context.blockOf(controller.states[state])),
             fmt::format("No way leads from the entry state to {}, so it plays only if a script enters it.",
                         context.quotedState(state)))
        .subjects.push_back(context.stateSymbol(state));
  }
}

void checkUnusedParams(const CheckContext& context) {
  const Controller& controller = context.controller;
  std::vector<bool> read(controller.params.size());
  std::size_t readCount = 0;
  for (const Transition& transition : controller.transitions) {
    for (const Cond& cond : transition.conds) {
      if (cond.param == noIndex) {
        return;
      }
      readCount += read[cond.param] ? 0 : 1;
      read[cond.param] = true;
    }
    if (readCount == read.size()) {
      return;
    }
  }
  if (hidesBlocks(context)) {
    return;
  }
  for (Index param = 0; param < read.size() && context.findings.wants(Code::UnusedParam); ++param) {
    if (read[param] || !controller.params[param].sound) {
      continue;
    }
    const syntax::Block block = context.blockOf(controller.params[param]);
    Diagnostic& diagnostic =
        context.findings.add(Code::UnusedParam, CheckContext::nameSpan(block),
                             fmt::format("No cond reads {}, so setting it changes nothing.",
                                         inQuotes(controller.paramName(param))));
    diagnostic.subjects.push_back(context.paramSymbol(param));
    diagnostic.fixes.push_back(removal(block.span(), "the param", Intent::Guessed));
  }
}

} // namespace aetext::language
