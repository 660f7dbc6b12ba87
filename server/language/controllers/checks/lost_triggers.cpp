#include "language/controllers/checks/lost_triggers.hpp"

#include "base/strings.hpp"
#include "language/controllers/clock.hpp"

#include <fmt/format.h>

#include <aetext/parser/literals.hpp>

#include <algorithm>

namespace aetext::language {
namespace {

Diagnostic& addLostTrigger(const CheckContext& context, const Transition& transition, std::string_view when) {
  const Symbol trigger = context.paramSymbol(context.controller.triggerOf(transition));
  Diagnostic& diagnostic =
      context.addOn(transition, Code::LostTrigger,
                    fmt::format("A press of {} lasts one tick, and {}", inQuotes(trigger.name), when));
  diagnostic.subjects.insert(diagnostic.subjects.begin(), trigger);
  return diagnostic;
}

void checkPressesDuringBlends(const CheckContext& context, const std::vector<bool>& dead) {
  const Controller& controller = context.controller;
  if (controller.anyTransitions.empty()) {
    return;
  }
  const auto blend =
      std::find_if(controller.transitions.begin(), controller.transitions.end(),
                   [](const Transition& transition) { return transition.sound && transition.blends(); });
  for (const Index index : controller.anyTransitions) {
    const Transition& transition = controller.transitions[index];
    if (blend == controller.transitions.end() || !isPredictable(transition) || !transition.onTrigger ||
        transition.interrupt || dead[index] || !context.findings.wants(Code::LostTrigger)) {
      continue;
    }
    Diagnostic& diagnostic =
        addLostTrigger(context, transition, "is lost if it comes during a blend. Add interrupt=true.");
    relate(diagnostic, context.blockOf(*blend).attribute("duration").span(), "A blend");
    diagnostic.fixes.push_back(settingAttribute(context.blockOf(transition).span(), "interrupt", "true"));
  }
}

void checkPressesPastExit(const CheckContext& context, const std::vector<bool>& dead, Index state) {
  const Controller& controller = context.controller;
  const Transition* exit = nullptr;
  for (const Index index : controller.outgoing.of(state)) {
    const Transition& transition = controller.transitions[index];
    if (transition.conds.empty() && transition.sound && transition.exitTime &&
        (exit == nullptr || transition.exitTime < exit->exitTime)) {
      exit = &transition;
    }
  }
  if (exit == nullptr || !controller.states[state].sound) {
    return;
  }
  for (const Index index : controller.outgoing.of(state)) {
    const Transition& transition = controller.transitions[index];
    if (!isPredictable(transition) || !transition.onTrigger || transition.exitTime < exit->exitTime ||
        dead[index] || !context.findings.wants(Code::LostTrigger)) {
      continue;
    }
    Diagnostic& diagnostic =
        addLostTrigger(context, transition,
                       fmt::format("counts only from exitTime={}. But {} is left at {} anyway, so nearly "
                                   "every press is lost. Lower the exitTime.",
                                   syntax::formatNumber(*transition.exitTime), context.quotedState(state),
                                   syntax::formatNumber(*exit->exitTime)));
    context.relateTransition(diagnostic, *exit);
    if (*exit->exitTime > 0) {
      diagnostic.fixes.push_back(settingAttribute(context.blockOf(transition).span(), "exitTime",
                                                  syntax::formatNumber(*exit->exitTime / 2)));
    }
  }
}

} // namespace

void checkLostTriggers(const CheckContext& context, const std::vector<bool>& dead) {
  checkPressesDuringBlends(context, dead);
  for (Index state = 0; state < context.controller.states.size(); ++state) {
    // Without a clip, every exitTime is reached at once.
    if (clockOf(context.controller.states[state]) == Clock::Forwards) {
      checkPressesPastExit(context, dead, state);
    }
  }
}

} // namespace aetext::language
