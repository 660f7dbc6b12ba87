#include "language/controllers/checks/unused_members.hpp"

#include "base/strings.hpp"
#include "language/controllers/logic/digraph.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace aetext::language {

void checkUnreachableStates(const CheckContext& context) {
  const Controller& controller = context.controller;
  if (context.isEntryInDoubt()) {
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
  if (std::find(reached.begin(), reached.end(), false) == reached.end() || context.hidesBlocks()) {
    return;
  }
  for (Index state = 0; state < reached.size() && context.findings.wants(Code::UnreachableState); ++state) {
    if (!reached[state] && controller.states[state].sound) {
      context.addOnState(
          state, Code::UnreachableState,
          fmt::format("No way leads from the entry state to {}, so it plays only if a script enters it.",
                      context.quotedState(state)));
    }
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
  if (context.hidesBlocks()) {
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
