#include "language/controllers/checks/skipped_states.hpp"

#include "base/strings.hpp"
#include "language/controllers/logic/rivals.hpp"
#include "language/controllers/try_order.hpp"

#include <fmt/format.h>

#include <aetext/parser/literals.hpp>

#include <algorithm>
#include <cmath>

namespace aetext::language {
namespace {

bool isReadyOnEntry(const Transition& transition) {
  return isPredictable(transition) && transition.exitTime.value_or(0) <= 0;
}

/// As it is written in a file.
std::optional<std::string> defaultThatFails(const Cond& cond, ParamKind kind) {
  const double whole = std::round(cond.value);
  for (const double value : {0.0, 1.0, whole, whole + 1, whole - 1}) {
    if (holds(cond.op, value, cond.value)) {
      continue;
    }
    if (kind != ParamKind::Bool) {
      return syntax::formatNumber(value);
    }
    if (value == 0 || value == 1) {
      return value == 1 ? "true" : "false";
    }
  }
  return std::nullopt;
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
      if (hasClip && !checkAlwaysLeft(state) && !(state == controller_.entry && checkLeftOnDefaults())) {
        checkLeftAfterTrigger(state);
      }
      if (rivals_.budget().exhausted()) {
        return context_.giveUp(Code::SkippedState, context_.stateSpan(state));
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

  /// Null if none fires, or a transition with a mistake may be the one.
  const Transition* firstToFireOnDefaults() const {
    ParamValues defaults;
    for (Index param = 0; param < controller_.runtimeParamCount(); ++param) {
      defaults.set(param, controller_.params[param].initial);
    }
    for (const Index index : waysOutOf(controller_, controller_.entry)) {
      const Transition& way = controller_.transitions[index];
      if (!way.sound) {
        return nullptr;
      }
      if (isReadyOnEntry(way) && defaults.pass(context_.guards[index])) {
        return &way;
      }
    }
    return nullptr;
  }

  bool checkLeftOnDefaults() {
    const Transition* way = context_.isEntryInDoubt() ? nullptr : firstToFireOnDefaults();
    const auto isSound = [&](const Cond& cond) { return controller_.params[cond.param].sound; };
    if (way == nullptr || way->to == controller_.entry || way->conds.empty() ||
        !std::ranges::all_of(way->conds, isSound)) {
      return false;
    }
    Diagnostic& diagnostic =
        add(controller_.entry,
            fmt::format(": {} by default, so the character starts in {} unless a script sets that first.",
                        context_.guard(*way), context_.quotedState(way->to)));
    context_.relateTransition(diagnostic, *way);
    for (const Cond& cond : std::span(way->conds).first(std::min(way->conds.size(), maxRelatedPlaces))) {
      const Param& param = controller_.params[cond.param];
      const syntax::Block block = context_.blockOf(param);
      relate(diagnostic, block.headSpan(), "The param");
      diagnostic.subjects.push_back(context_.paramSymbol(cond.param));
      if (const std::optional<std::string> value = defaultThatFails(cond, param.kind)) {
        diagnostic.fixes.push_back(settingAttribute(block.span(), "default", *value));
        diagnostic.fixes.back().title += " on " + inQuotes(controller_.paramName(cond.param));
      }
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
    return context_.addOnState(state, Code::SkippedState,
                               fmt::format("{} is left in the tick it is entered, before its clip plays{}",
                                           context_.quotedState(state), why));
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
