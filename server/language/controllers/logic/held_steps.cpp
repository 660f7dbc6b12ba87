#include "language/controllers/logic/held_steps.hpp"

#include "language/controllers/try_order.hpp"

#include <algorithm>

namespace aetext::language {
namespace {

bool blendsInAt(Index stop) {
  return stop % 2 == 1;
}

} // namespace

HeldSteps::HeldSteps(const Controller& controller, const Guards& guards)
    : controller_(controller), guards_(guards), rivals_(controller, guards),
      isListed_(controller.transitions.size()) {}

void HeldSteps::undo(Mark mark) {
  rivals_.region().undo(mark.region);
  for (std::vector<Index>& list = rivals_.list(); list.size() > mark.rivals; list.pop_back()) {
    isListed_[list.back()] = false;
  }
}

bool HeldSteps::take(Step step) {
  const Transition& transition = controller_.transitions[step.transition];
  return rivals_.require(transition) && avoidRivals(step, blendsInAt(step.stop) && transition.interrupt);
}

bool HeldSteps::assume(Index transition, const std::vector<bool>& waysIn) {
  const Transition& assumed = controller_.transitions[transition];
  if (!rivals_.require(assumed)) {
    return false;
  }
  if (assumed.from == anyState) {
    return true;
  }
  const std::span<const Index> incoming = controller_.incoming.of(assumed.from);
  const bool canBeEntered =
      std::ranges::any_of(incoming, [&](Index index) { return rivals_.mayHold(index) && waysIn[index]; });
  // These are its rivals with a blend and without.
  return canBeEntered && avoidRivals({2 * assumed.from, transition}, assumed.interrupt);
}

/// Whether its exitTime, if it has one, may be reached before the state is left.
bool HeldSteps::isReadyAt(const Transition& transition, Index stop) const {
  if (transition.exitTime.value_or(0) <= 0) {
    return true;
  }
  // A state that is left in the tick it is entered never gets past time 0.
  const Clock clock = clockOf(controller_.states[stateAt(stop)]);
  return clock == Clock::NoClip || (blendsInAt(stop) && canReachExitTime(clock, transition));
}

bool HeldSteps::avoidRivals(Step step, bool onlyInterrupts) {
  bool possible = true;
  forEachTried(controller_, rivals_.fromAny(), stateAt(step.stop), [&](Index index) {
    if (index == step.transition) {
      // While it waits for the blend to end, a later one may interrupt.
      const bool waits = blendsInAt(step.stop) && !onlyInterrupts;
      onlyInterrupts = true;
      return waits;
    }
    const Transition& rival = controller_.transitions[index];
    if (!rival.sound) {
      possible = false;
    } else if (rivals_.mayHold(index) && firesWhileHeld(rival) && (rival.interrupt || !onlyInterrupts) &&
               !isPassedOver(rival, stateAt(step.stop)) && isReadyAt(rival, step.stop)) {
      possible = avoid(index);
    }
    return possible;
  });
  return possible && rivals_.judge() == Rivals::Verdict::CanFire;
}

/// A rival with one way left to fail narrows the region, where `possibleAt` sees it.
bool HeldSteps::avoid(Index rival) {
  constexpr std::size_t mostGaps = 16;
  if (isListed_[rival]) {
    return true;
  }
  ParamRegion& region = rivals_.region();
  const std::vector<Cond>& conds = controller_.transitions[rival].conds;
  const auto mayFail = [&](const Cond& cond) { return region.mayFail(cond); };
  const auto open = std::find_if(conds.begin(), conds.end(), mayFail);
  if (open == conds.end()) {
    return false;
  }
  if ((open->op != Op::Eq || region.gapCount() < mostGaps) && std::none_of(open + 1, conds.end(), mayFail)) {
    return region.forbid(*open);
  }
  isListed_[rival] = true;
  rivals_.list().push_back(rival);
  return true;
}

std::vector<Index> HeldSteps::fromAny() {
  const std::span<const Index> candidates = rivals_.fromAny();
  return {candidates.begin(), candidates.end()};
}

bool HeldSteps::matters(Index transition, bool wanted) {
  const bool mayHold = rivals_.mayHold(transition);
  const Transition& candidate = controller_.transitions[transition];
  return !candidate.sound || (mayHold && firesWhileHeld(candidate) &&
                              (wanted || rivals_.region().liesWithin(guards_[transition])));
}

const std::vector<Index>& HeldSteps::possibleAt(Index stop, std::span<const Index> fromAny) {
  possible_.clear();
  // Once a transition is sure to be ready, a later one can get in only by interrupting the blend.
  bool onlyInterrupts = false;
  forEachTried(controller_, fromAny, stateAt(stop), [&](Index index) {
    const Transition& transition = controller_.transitions[index];
    if (!transition.sound) {
      return false;
    }
    if (!rivals_.mayHold(index) || !firesWhileHeld(transition) || isPassedOver(transition, stateAt(stop)) ||
        (onlyInterrupts && !transition.interrupt)) {
      return true;
    }
    if (!transition.exitTime) {
      possible_.push_back(index);
    }
    if (!isReadyAt(transition, stop) || !rivals_.region().liesWithin(guards_[index])) {
      return true;
    }
    onlyInterrupts = true;
    return blendsInAt(stop) && !transition.interrupt;
  });
  return possible_;
}

ParamValues HeldSteps::readableValues() {
  rivals_.narrowToEscape();
  ParamValues values;
  for (Index param = 0; param < controller_.runtimeParamCount(); ++param) {
    values.set(param, rivals_.region().readableValue(param));
  }
  return values;
}

} // namespace aetext::language
