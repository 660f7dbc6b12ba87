#include "language/controllers/checks/lost_triggers.hpp"

#include "base/strings.hpp"
#include "language/controllers/clock.hpp"
#include "language/controllers/state_timing.hpp"

#include <fmt/format.h>

#include <aetext/parser/literals.hpp>

#include <algorithm>
#include <map>

namespace aetext::language {
namespace {

/// A transition on a trigger, and the one that keeps it from firing.
struct LostPress {
  const Transition* transition;
  const Transition* cause;
};
/// Each trigger gets one hint for a cause, however many states repeat the mistake.
using LostPresses = std::map<Index, std::vector<LostPress>>;

class LostTriggerCheck {
public:
  LostTriggerCheck(const CheckContext& context, const std::vector<bool>& dead)
      : context_(context), controller_(context.controller), dead_(dead),
        takenFromAny_(triggersTakenInBlends(controller_.anyTransitions)) {}

  void run() {
    findInAny();
    for (Index state = 0; state < controller_.states.size(); ++state) {
      if (controller_.states[state].sound) {
        findDuringBlend(state);
        findPastExit(state);
      }
    }
    for (const auto& [trigger, presses] : duringBlends_) {
      reportDuringBlends(trigger, presses);
    }
    for (const auto& [trigger, presses] : pastExits_) {
      reportPastExits(trigger, presses);
    }
  }

private:
  bool takesPress(Index index) const {
    const Transition& transition = controller_.transitions[index];
    return transition.onTrigger && isPredictable(transition) && !dead_[index];
  }

  /// The triggers on which one of these transitions fires even during a blend, with nothing else asked.
  ParamBits triggersTakenInBlends(std::span<const Index> transitions) const {
    ParamBits taken = 0;
    for (const Index index : transitions) {
      const Transition& transition = controller_.transitions[index];
      if (transition.interrupt && takesPress(index) && transition.conds.size() == 1 && !transition.exitTime) {
        taken |= bitOf(transition.conds.front().param);
      }
    }
    return taken;
  }

  /// The first transition that can start a blend into a state other than `state`.
  const Transition* blendNotInto(Index state) const {
    for (Index index = 0; index < controller_.transitions.size(); ++index) {
      const Transition& transition = controller_.transitions[index];
      if (transition.sound && transition.blends() && !dead_[index] && transition.to != state) {
        return &transition;
      }
    }
    return nullptr;
  }

  void findInAny() {
    const Transition* first = controller_.anyTransitions.empty() ? nullptr : blendNotInto(anyState);
    if (first == nullptr) {
      return;
    }
    // An `any` transition is passed over in its own target, so a blend into that costs it no press.
    const Transition* second = blendNotInto(first->to);
    for (const Index index : controller_.anyTransitions) {
      const Transition& transition = controller_.transitions[index];
      const Transition* blend = transition.to == first->to ? second : first;
      if (blend != nullptr && takesPress(index) && !transition.interrupt) {
        duringBlends_[controller_.triggerOf(transition)].push_back({&transition, blend});
      }
    }
  }

  void findDuringBlend(Index state) {
    const Transition* blend = longestBlendInto(controller_, state);
    if (blend == nullptr || dead_[static_cast<std::size_t>(blend - controller_.transitions.data())]) {
      return;
    }
    const bool hasClip = clockOf(controller_.states[state]) != Clock::NoClip;
    const ParamBits taken = takenFromAny_ | triggersTakenInBlends(controller_.outgoing.of(state));
    for (const Index index : controller_.outgoing.of(state)) {
      const Transition& transition = controller_.transitions[index];
      // Whether the blend outlasts an exitTime depends on the clip's length, which only a project tells.
      if (!takesPress(index) || transition.interrupt || (hasClip && transition.exitTime > 0.0F)) {
        continue;
      }
      if (const Index trigger = controller_.triggerOf(transition); (taken & bitOf(trigger)) == 0) {
        duringBlends_[trigger].push_back({&transition, blend});
      }
    }
  }

  void findPastExit(Index state) {
    // Without a clip, every exitTime is reached at once.
    const bool playsClip = clockOf(controller_.states[state]) == Clock::Forwards;
    const Transition* exit = playsClip ? firstSureExit(controller_, state) : nullptr;
    if (exit == nullptr) {
      return;
    }
    for (const Index index : controller_.outgoing.of(state)) {
      const Transition& transition = controller_.transitions[index];
      if (takesPress(index) && transition.exitTime >= exit->exitTime) {
        pastExits_[controller_.triggerOf(transition)].push_back({&transition, exit});
      }
    }
  }

  void reportDuringBlends(Index trigger, const std::vector<LostPress>& presses) const {
    const auto [first, blend] = presses.front();
    const std::string when = first->from == anyState ? "a blend"
                                                     : fmt::format("the blend of {} s into {}",
                                                                   syntax::formatNumber(blend->duration),
                                                                   context_.quotedState(first->from));
    Diagnostic& diagnostic =
        add(trigger, presses, fmt::format("is lost if it comes during {}. Add interrupt=true.", when));
    relate(diagnostic, context_.blockOf(*blend).attribute("duration").span(), "A blend");
    relateOthers(diagnostic, presses);

    Fix fix = settingAttribute(context_.blockOf(*first).span(), "interrupt", "true");
    for (const LostPress& press : std::span(presses).subspan(1)) {
      fix.moreTargets.push_back(context_.blockOf(*press.transition).span());
    }
    if (presses.size() > 1) {
      fix.title += " on " + countOf(presses.size(), "transition");
    }
    diagnostic.fixes.push_back(std::move(fix));
  }

  void reportPastExits(Index trigger, const std::vector<LostPress>& presses) const {
    const auto [first, exit] = presses.front();
    Diagnostic& diagnostic =
        add(trigger, presses,
            fmt::format("counts only from exitTime={}. But {} is left at {} anyway, so nearly every press is "
                        "lost. Lower the exitTime.",
                        syntax::formatNumber(*first->exitTime), context_.quotedState(first->from),
                        syntax::formatNumber(*exit->exitTime)));
    context_.relateTransition(diagnostic, *exit);
    relateOthers(diagnostic, presses);
    if (*exit->exitTime > 0) {
      diagnostic.fixes.push_back(settingAttribute(context_.blockOf(*first).span(), "exitTime",
                                                  syntax::formatNumber(*exit->exitTime / 2)));
    }
  }

  Diagnostic& add(Index trigger, const std::vector<LostPress>& presses, std::string_view when) const {
    const Symbol symbol = context_.paramSymbol(trigger);
    Diagnostic& diagnostic =
        context_.addOn(*presses.front().transition, Code::LostTrigger,
                       fmt::format("A press of {} lasts one tick, and {}", inQuotes(symbol.name), when));
    if (presses.size() > 1) {
      diagnostic.message +=
          fmt::format(" The same goes for {}.", countOf(presses.size() - 1, "other transition"));
    }
    diagnostic.subjects.insert(diagnostic.subjects.begin(), symbol);
    return diagnostic;
  }

  void relateOthers(Diagnostic& diagnostic, const std::vector<LostPress>& presses) const {
    for (const LostPress& press : std::span(presses).subspan(1)) {
      context_.relateTransition(diagnostic, *press.transition);
    }
  }

  const CheckContext& context_;
  const Controller& controller_;
  const std::vector<bool>& dead_;
  ParamBits takenFromAny_;
  LostPresses duringBlends_;
  LostPresses pastExits_;
};

} // namespace

void checkLostTriggers(const CheckContext& context, const std::vector<bool>& dead) {
  LostTriggerCheck(context, dead).run();
}

} // namespace aetext::language
