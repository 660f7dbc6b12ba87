#include "language/controllers/checks/flip_flops.hpp"

#include "base/strings.hpp"
#include "language/controllers/logic/held_steps.hpp"
#include "language/controllers/logic/loop_search.hpp"

#include <fmt/format.h>

#include <aetext/parser/literals.hpp>

#include <algorithm>
#include <unordered_set>

namespace aetext::language {
namespace {

ParamBits heldParamsOf(const Controller& controller, std::span<const Index> transitions) {
  ParamBits params = 0;
  for (const Index index : transitions) {
    const Transition& transition = controller.transitions[index];
    for (const Cond& cond : transition.conds) {
      params |= firesWhileHeld(transition) ? bitOf(cond.param) : 0;
    }
  }
  return params;
}

/// `Speed = 0.2 and Grounded = true`. It has every param that a way out of the loop's states reads, since any
/// of them could break it.
std::string describeValues(const Controller& controller, const Fight& fight) {
  ParamBits params = heldParamsOf(controller, controller.anyTransitions);
  for (const Index index : fight.loop) {
    params |= heldParamsOf(controller, controller.outgoing.of(controller.transitions[index].to));
  }
  std::vector<std::string> values;
  for (Index param = 0; param < maxRuntimeParams; ++param) {
    if ((params & bitOf(param)) == 0) {
      continue;
    }
    const double value = fight.values[param];
    const std::string_view truth = value != 0 ? "true" : "false";
    const bool isBool = controller.params[param].kind == ParamKind::Bool;
    values.push_back(fmt::format("{} = {}", excerpt(controller.paramName(param)),
                                 isBool ? std::string(truth) : syntax::formatNumber(value)));
  }
  return listOf(values, "and");
}

void reportFights(const CheckContext& context, const std::vector<Fight>& group) {
  const Controller& controller = context.controller;
  const Fight& fight = group.front();
  const std::string values = describeValues(controller, fight);
  const std::string when = values.empty() ? "Whatever the params are" : "While " + values;
  const Transition& last = controller.transitions[*std::max_element(fight.loop.begin(), fight.loop.end())];
  Diagnostic& diagnostic =
      context.addOn(last, Code::FlipFlop,
                    fmt::format("{}, the machine goes round {} for ever, and none of these states gets to "
                                "play. Make their conds exclude each other, or add an exitTime.",
                                when, context.describeLoop(fight.loop)));
  if (group.size() > 1) {
    diagnostic.message += " Other values draw more states into the fight.";
  }
  std::unordered_set<Index> linked;
  for (const Fight& each : group) {
    for (const Index index : each.loop) {
      if (linked.insert(index).second) {
        context.relateTransition(diagnostic, controller.transitions[index]);
        diagnostic.subjects.push_back(context.stateSymbol(controller.transitions[index].to));
      }
    }
  }
}

} // namespace

void checkFlipFlops(const CheckContext& context, const std::vector<bool>& dead) {
  const Fights fights = findFights(context.controller, context.guards, dead);
  for (const std::vector<Fight>& group : fights.groups) {
    if (context.findings.wants(Code::FlipFlop)) {
      reportFights(context, group);
    }
  }
  if (fights.gaveUpAt != noIndex) {
    context.giveUp(Code::FlipFlop, context.routeSpan(context.controller.transitions[fights.gaveUpAt]));
  }
}

} // namespace aetext::language
