#include "language/controllers/checks/skipped_states.hpp"

#include "base/strings.hpp"
#include "language/controllers/logic/rivals.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace aetext::language {
namespace {

bool isReadyOnEntry(const Transition& transition) {
  return isPredictable(transition) && transition.exitTime.value_or(0) <= 0;
}

class SkippedStateCheck {
public:
  SkippedStateCheck(const CheckContext& context, const std::vector<bool>& dead)
      : context_(context), controller_(context.controller), dead_(dead),
        rivals_(context.controller, context.guards) {
    for (const Index index : controller_.anyTransitions) {
      const Transition& transition = controller_.transitions[index];
      if (isReadyOnEntry(transition) && !transition.onTrigger && !transition.conds.empty() && !dead[index]) {
        heldFromAny_.push_back(index);
      }
    }
  }

  void run() {
    for (Index state = 0; state < controller_.states.size(); ++state) {
      if (!context_.findings.wants(Code::SkippedState)) {
        return;
      }
      const bool hasClip = controller_.states[state].sound && !controller_.states[state].clip.isNone();
      if (hasClip && !checkAlwaysLeft(state)) {
        checkLeftAfterTrigger(state);
      }
      if (rivals_.budget().exhausted()) {
        return context_.giveUp(Code::SkippedState,
                               CheckContext::nameSpan(context_.blockOf(controller_.states[state])));
      }
    }
  }

private:
  /// A blend ends the tick, so only a way in without one can be followed by a way out at once.
  bool isEnteredWithoutBlend(Index state) const {
    const std::span<const Index> waysIn = controller_.incoming.of(state);
    return state == controller_.entry || waysIn.empty() ||
           std::any_of(waysIn.begin(), waysIn.end(), [&](Index index) {
             return controller_.transitions[index].sound && !controller_.transitions[index].blends();
           });
  }

  bool checkAlwaysLeft(Index state) {
    if (!isEnteredWithoutBlend(state)) {
      return false;
    }
    std::vector<Index>& waysOut = rivals_.list();
    waysOut.clear();
    for (const Index index : controller_.outgoing.of(state)) {
      const Transition& transition = controller_.transitions[index];
      if (isReadyOnEntry(transition) && transition.to != state && !transition.onTrigger) {
        waysOut.push_back(index);
      }
    }
    if (rivals_.judge() != Rivals::Verdict::AlwaysBeaten) {
      return false;
    }
    const Transition& first = controller_.transitions[rivals_.winners().front()];
    const bool alone = rivals_.winners().size() == 1;
    Diagnostic& diagnostic =
        add(state, alone ? fmt::format(": {} does not wait. Add exitTime=1 to it.", context_.route(first))
                         : ": one of its ways out always holds, and none of them waits.");
    context_.relateTransitions(diagnostic, rivals_.winners());
    if (alone) {
      diagnostic.fixes.push_back(settingAttribute(context_.blockOf(first).span(), "exitTime", "1"));
      diagnostic.fixes.back().title += " on " + context_.route(first);
    }
    return true;
  }

  void checkLeftAfterTrigger(Index state) {
    if (heldFromAny_.empty()) {
      return;
    }
    for (const Index index : controller_.incoming.of(state)) {
      const Transition& wayIn = controller_.transitions[index];
      if (!isPredictable(wayIn) || !wayIn.onTrigger || wayIn.blends() || dead_[index]) {
        continue;
      }
      if (const Index held = firstHeldAfter(index); held != noIndex) {
        const Transition& wayOut = controller_.transitions[held];
        Diagnostic& diagnostic =
            add(state, fmt::format(", if {} is pressed while {} holds: {} fires at once.",
                                   inQuotes(controller_.paramName(controller_.triggerOf(wayIn))),
                                   context_.guard(wayOut), context_.route(wayOut)));
        context_.relateTransitions(diagnostic, {index, held});
        return;
      }
    }
  }

  /// The first held transition that can take the machine away right after this one; `noIndex` for none.
  Index firstHeldAfter(Index index) {
    const Transition& wayIn = controller_.transitions[index];
    auto found = heldFromAny_.end();
    if (rivals_.require(wayIn)) {
      found = std::ranges::find_if(heldFromAny_, [&](Index held) {
        const Transition& wayOut = controller_.transitions[held];
        return rivals_.mayHold(held) && wayOut.to != wayIn.to && canFireWhileHeld(index, wayOut);
      });
    }
    rivals_.region().undo(0);
    return found != heldFromAny_.end() ? *found : noIndex;
  }

  /// A held transition that stands above an `any` one counts as its rival in every state: it outranks it on
  /// purpose.
  bool canFireWhileHeld(Index index, const Transition& held) {
    const Transition& wayIn = controller_.transitions[index];
    const bool fromAny = wayIn.from == anyState;
    if (fromAny ? held.member < wayIn.member
                : wayIn.from != held.to && (held.interrupt || !wayIn.interrupt)) {
      return false;
    }
    ParamRegion& region = rivals_.region();
    const ParamRegion::Mark start = region.mark();
    bool possible = rivals_.require(held);
    if (possible) {
      const Index source = fromAny ? held.to : wayIn.from;
      rivals_.gatherBefore(index, source, clockOf(controller_.states[source]));
      possible = rivals_.judge() == Rivals::Verdict::CanFire;
    }
    region.undo(start);
    return possible;
  }

  Diagnostic& add(Index state, std::string_view why) const {
    Diagnostic& diagnostic = context_.findings.add(
        Code::SkippedState, CheckContext::nameSpan(context_.blockOf(controller_.states[state])),
        fmt::format("{} is left in the tick it is entered, before its clip plays{}",
                    context_.quotedState(state), why));
    diagnostic.subjects.push_back(context_.stateSymbol(state));
    return diagnostic;
  }

  const CheckContext& context_;
  const Controller& controller_;
  const std::vector<bool>& dead_;
  Rivals rivals_;
  /// The `any` transitions that fire for as long as their params are held.
  std::vector<Index> heldFromAny_;
};

} // namespace

void checkSkippedStates(const CheckContext& context, const std::vector<bool>& dead) {
  SkippedStateCheck(context, dead).run();
}

} // namespace aetext::language
