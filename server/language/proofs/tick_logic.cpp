#include "language/proofs/tick_logic.hpp"

#include "language/controllers/try_order.hpp"

#include <algorithm>

namespace aetext::language {

TickLogic::TickLogic(SearchSpace& space, std::span<const Cond> conds)
    : space_(space), rivals_(space.controller(), space.guards()) {
  ParamRegion& region = rivals_.region();
  region.keepToFloat32(space.controller());
  isPossible_ = std::ranges::all_of(conds, [&](const Cond& cond) {
    return cond.param < maxRuntimeParams && space.spend(1 + region.gapCount()) && region.require(cond);
  });
}

void TickLogic::undo(const Mark& mark) {
  rivals_.region().undo(mark.region);
  rivals_.list().resize(mark.rivals);
  usedTriggers_ = mark.usedTriggers;
}

bool TickLogic::isCandidate(const Playhead& playhead, Index transition) {
  const Guard& guard = space_.guards()[transition];
  space_.budget().spend(guard.cost() + rivals_.region().gapCount());
  return (guard.on & usedTriggers_) == 0 && space_.isReady(playhead, transition) &&
         rivals_.region().overlaps(guard);
}

std::vector<Index> TickLogic::candidates(const Playhead& playhead) {
  std::vector<Index> found;
  if (isPossible_ && space_.spend(1)) {
    forEachTried(space_.controller(), rivals_.fromAny(), playhead.state, [&](Index index) {
      if (isCandidate(playhead, index)) {
        found.push_back(index);
      }
      return true;
    });
  }
  return found;
}

bool TickLogic::escapesRivals() {
  rivals_.budget() = space_.budget();
  const Rivals::Verdict verdict = rivals_.judge();
  space_.budget() = rivals_.budget();
  return verdict == Rivals::Verdict::CanFire;
}

bool TickLogic::pick(const Playhead& playhead, Index transition) {
  if (!isPossible_ || !space_.spend(1)) {
    return false;
  }
  if (transition != noIndex) {
    rivals_.budget() = space_.budget();
    const bool mayHold = rivals_.require(space_.controller().transitions[transition]);
    space_.budget() = rivals_.budget();
    if (!mayHold) {
      return false;
    }
  }
  forEachTried(space_.controller(), rivals_.fromAny(), playhead.state, [&](Index index) {
    if (index != transition && isCandidate(playhead, index)) {
      rivals_.list().push_back(index);
    }
    return index != transition;
  });
  if (transition != noIndex) {
    usedTriggers_ |= space_.guards()[transition].on & space_.triggers();
  }
  return escapesRivals();
}

bool TickLogic::canPick(const Playhead& playhead, Index transition) {
  const Mark before = mark();
  const bool picked = pick(playhead, transition);
  undo(before);
  return picked;
}

bool TickLogic::mayPickInChain(Index state, Index transition) {
  // At best, the chain has used up each trigger that a rival could fire on.
  const Mark before = mark();
  usedTriggers_ = space_.triggers() & ~(transition == noIndex ? 0 : space_.guards()[transition].on);
  const bool picked = pick({state}, transition);
  undo(before);
  return picked;
}

std::vector<double> TickLogic::valuesNear(std::vector<double> values) {
  ParamRegion& region = rivals_.region();
  std::vector<Index> changed;
  for (Index param = 0; param < space_.controller().runtimeParamCount(); ++param) {
    const ParamRegion::Mark before = region.mark();
    if (!region.require({.param = param, .op = Op::Eq, .value = values[param]}) || !escapesRivals()) {
      region.undo(before);
      changed.push_back(param);
    }
  }
  if (!changed.empty() && escapesRivals()) {
    rivals_.narrowToEscape();
    for (const Index param : changed) {
      values[param] = region.readableValue(param);
    }
  }
  return values;
}

} // namespace aetext::language
