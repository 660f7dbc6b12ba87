#include "language/controllers/checks/dead_transitions.hpp"

#include "base/strings.hpp"
#include "language/controllers/logic/rivals.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace aetext::language {
namespace {

constexpr std::array allClocks = {Clock::NoClip, Clock::Forwards, Clock::Still, Clock::Backwards};

class DeadTransitionCheck {
public:
  explicit DeadTransitionCheck(const CheckContext& context)
      : context_(context), controller_(context.controller), rivals_(context.controller, context.guards) {
    for (const State& state : controller_.states) {
      ++statesByClock_[static_cast<std::size_t>(clockOf(state))];
      allStatesSound_ = allStatesSound_ && state.sound;
    }
  }

  bool gaveUp() { return rivals_.budget().exhausted(); }

  /// Returns whether it was reported.
  bool check(Index index) {
    const Transition& transition = controller_.transitions[index];
    if (!isPredictable(transition)) {
      return false;
    }
    ParamRegion& region = rivals_.region();
    bool dead = true;
    if (!rivals_.require(transition)) {
      if (gaveUp()) {
        return false;
      }
      region.undo(0);
      reportContradiction(transition);
    } else if (transition.from == anyState) {
      dead = allStatesSound_ && checkFromAny(index);
    } else {
      dead = controller_.states[transition.from].sound && checkFromState(index);
    }
    region.undo(0);
    return dead;
  }

private:
  bool isBeaten(Index index, Index state, Clock clock) {
    rivals_.gatherBefore(index, state, clock);
    return rivals_.judge() == Rivals::Verdict::AlwaysBeaten;
  }

  bool checkFromState(Index index) {
    const Transition& transition = controller_.transitions[index];
    const Clock clock = clockOf(controller_.states[transition.from]);
    if (!canReachExitTime(clock, transition)) {
      const std::string why = fmt::format("the time of {}{}, so its exitTime is never reached.",
                                          context_.quotedState(transition.from),
                                          clock == Clock::Still ? " stands still" : " runs backwards");
      Diagnostic& diagnostic = add(transition, why);
      relate(diagnostic, context_.blockOf(controller_.states[transition.from]).attribute("speed").span(),
             "Its speed");
      return true;
    }
    if (!isBeaten(index, transition.from, clock)) {
      return false;
    }
    const std::vector<Index> winners = rivals_.winners();
    reportBeaten(transition, winners, fixForBeaten(index, winners));
    return true;
  }

  /// An `any` transition must be dead in every state but its target. States with one clock differ only in the
  /// earlier `any` transitions that enter them, since those are passed over there.
  bool checkFromAny(Index index) {
    const Transition& transition = controller_.transitions[index];
    std::vector<Index> winners;
    for (const Clock clock : allClocks) {
      const bool isTargetsClock = clockOf(controller_.states[transition.to]) == clock;
      if (statesByClock_[static_cast<std::size_t>(clock)] == (isTargetsClock ? 1U : 0U) ||
          !canReachExitTime(clock, transition)) {
        continue;
      }
      if (!isBeaten(index, noIndex, clock)) {
        return false;
      }
      const std::vector<Index> usualWinners = rivals_.winners();
      winners.insert(winners.end(), usualWinners.begin(), usualWinners.end());
      for (const Index winner : usualWinners) {
        const Index state = controller_.transitions[winner].to;
        if (state == transition.to || clockOf(controller_.states[state]) != clock) {
          continue;
        }
        if (!isBeaten(index, state, clock)) {
          return false;
        }
        winners.insert(winners.end(), rivals_.winners().begin(), rivals_.winners().end());
      }
    }
    std::sort(winners.begin(), winners.end());
    winners.erase(std::unique(winners.begin(), winners.end()), winners.end());
    if (!winners.empty()) {
      reportBeaten(transition, winners, moveUp(index, winners.front()));
    } else if (controller_.states.size() == 1) {
      add(transition, "an `any` transition never restarts its target, and there is no other state.");
    } else {
      add(transition,
          "the time of every other state stands still or runs backwards, so its exitTime is never reached.");
    }
    return true;
  }

  /// Empty if that would only leave the winner dead instead.
  std::optional<Fix> moveUp(Index index, Index above) const {
    const Transition& winner = controller_.transitions[above];
    if (wouldBeat(index, winner)) {
      return std::nullopt;
    }
    return Fix{FixKind::MoveBefore,
               "Move it above " + context_.route(winner),
               context_.blockOf(controller_.transitions[index]).span(),
               {},
               context_.blockOf(winner).span()};
  }

  bool wouldBeat(Index index, const Transition& winner) const {
    const Transition& transition = controller_.transitions[index];
    ParamRegion region(controller_);
    return transition.exitTime <= winner.exitTime && (transition.interrupt || !winner.interrupt) &&
           region.requireAll(winner) && region.liesWithin(context_.guards[index]);
  }

  /// Drops the first winner and all after it from the rivals, until those that are left let the transition
  /// fire.
  std::optional<Fix> fixForBeaten(Index index, const std::vector<Index>& winners) {
    const Transition& transition = controller_.transitions[index];
    std::vector<Index>& list = rivals_.list();
    const auto isFromAny = [&](Index other) { return controller_.transitions[other].from == anyState; };
    Index passed = noIndex;
    for (std::vector<Index> current = winners; !current.empty(); current = rivals_.winners()) {
      const auto own = std::find_if_not(current.begin(), current.end(), isFromAny);
      passed = own != current.end() ? *own : current.front();
      list.erase(std::find(list.begin(), list.end(), passed), list.end());
      if (rivals_.judge() == Rivals::Verdict::TooHard) {
        return std::nullopt;
      }
    }
    if (!isFromAny(passed)) {
      return moveUp(index, passed);
    }
    const Transition& winner = controller_.transitions[passed];
    return Fix{FixKind::ExpandAny,
               fmt::format("Expand {} into one transition for each state", context_.route(winner)),
               context_.blockOf(transition).span(),
               {},
               context_.blockOf(winner).span()};
  }

  Diagnostic& add(const Transition& transition, std::string_view why) const {
    Diagnostic& diagnostic = context_.addOn(transition, Code::DeadTransition,
                                            fmt::format("This transition can never fire: {}", why));
    diagnostic.fixes.push_back(
        removal(context_.blockOf(transition).span(), "the transition", Intent::Guessed));
    return diagnostic;
  }

  void reportContradiction(const Transition& transition) {
    const auto failing = std::find_if_not(transition.conds.begin(), transition.conds.end(),
                                          [&](const Cond& cond) { return rivals_.region().require(cond); });
    Transition clashing;
    std::copy_if(transition.conds.begin(), failing + 1, std::back_inserter(clashing.conds),
                 [&](const Cond& cond) { return cond.param == failing->param; });
    const std::string why = fmt::format(
        "{}{} passes {}.", clashing.conds.size() > 1 ? "its conds contradict each other. No " : "no ",
        wordFor(controller_.params[failing->param].kind), context_.guard(clashing));
    Diagnostic& diagnostic = add(transition, why);
    for (const Cond& cond : clashing.conds) {
      relate(diagnostic, context_.blockOf(transition, cond).headSpan(), excerpt(describe(controller_, cond)));
    }
  }

  void reportBeaten(const Transition& transition, const std::vector<Index>& winners,
                    std::optional<Fix> fix) const {
    const Transition& first = controller_.transitions[winners.front()];
    std::string why = winners.size() == 1
                          ? fmt::format("{} is tried first, and always wins.", context_.route(first))
                          : fmt::format("one of {} earlier transitions always wins.", winners.size());
    if (first.from == anyState && transition.from != anyState) {
      why += " The engine tries `any` transitions before a state's own.";
    }
    Diagnostic& diagnostic = add(transition, why);
    for (const Index winner : winners) {
      context_.relateTransition(diagnostic, controller_.transitions[winner]);
    }
    if (fix) {
      diagnostic.fixes.insert(diagnostic.fixes.begin(), std::move(*fix));
    }
  }

  const CheckContext& context_;
  const Controller& controller_;
  Rivals rivals_;
  std::array<std::size_t, allClocks.size()> statesByClock_ = {};
  bool allStatesSound_ = true;
};

} // namespace

std::vector<bool> checkDeadTransitions(const CheckContext& context) {
  std::vector<bool> dead(context.controller.transitions.size());
  DeadTransitionCheck check(context);
  for (Index index = 0; index < dead.size() && context.findings.wants(Code::DeadTransition); ++index) {
    dead[index] = check.check(index);
    if (check.gaveUp()) {
      context.giveUp(Code::DeadTransition, context.routeSpan(context.controller.transitions[index]));
      break;
    }
  }
  return dead;
}

} // namespace aetext::language
