// A judgement tries one set of values. Only a rival that holds there matters: the region is split on its
// conds, and the values move into each part. So rivals cost one test each until they get in the way.

#include "language/controllers/logic/rivals.hpp"

#include "language/controllers/try_order.hpp"

#include <algorithm>
#include <iterator>
#include <limits>
#include <utility>

namespace aetext::language {
namespace {

constexpr unsigned deepestSplit = 1000;
constexpr std::size_t gapsPerStep = 8;

/// Enough to compare each transition with all others a few times. Past the size of any file made by hand, it
/// grows only in step with the file.
std::size_t stepsAllowedFor(const Controller& controller) {
  constexpr std::size_t baseSteps = 5'000'000;
  constexpr std::size_t stepsPerTransition = 200;
  constexpr std::size_t stepsPerPair = 4;
  constexpr std::size_t mostComparedInPairs = 5000;
  const std::size_t count = controller.transitions.size();
  const std::size_t paired = std::min(count, mostComparedInPairs);
  return baseSteps + stepsPerTransition * count + stepsPerPair * paired * paired;
}

/// Whether `rival` has reached its exitTime by the earliest moment that `own` has.
bool isReadyBy(Clock clock, const Transition& rival, const Transition& own) {
  if (!rival.exitTime || clock == Clock::NoClip) {
    return true;
  }
  if (clock == Clock::Backwards) {
    return own.exitTime && *rival.exitTime <= *own.exitTime;
  }
  return *rival.exitTime <= std::max(own.exitTime.value_or(0), 0.0F);
}

} // namespace

Rivals::Rivals(const Controller& controller, const Guards& guards)
    : controller_(controller), guards_(guards), anyIndex_(controller, guards), region_(controller),
      budget_(stepsAllowedFor(controller)) {}

bool Rivals::payForConds(const Transition& transition) {
  // Each `ne` is compared with those before it.
  const std::size_t conds = transition.conds.size();
  return budget_.spend(1 + conds + conds * (conds + region_.gapCount()) / gapsPerStep);
}

bool Rivals::require(const Transition& transition) {
  return payForConds(transition) && region_.requireAll(transition);
}

bool Rivals::mayHold(Index transition) {
  const Guard& guard = guards_[transition];
  budget_.spend(guard.cost() * (1 + region_.gapCount() / (4 * gapsPerStep)));
  return region_.overlaps(guard);
}

void Rivals::gatherBefore(Index index, Index state, Clock clock) {
  const Transition& own = controller_.transitions[index];
  list_.clear();
  forEachTried(controller_, fromAny(), own.from, [&](Index candidate) {
    if (candidate == index) {
      return false;
    }
    const Transition& rival = controller_.transitions[candidate];
    if (mayHold(candidate) && isPredictable(rival) && !isPassedOver(rival, state) &&
        (rival.interrupt || !own.interrupt) && isReadyBy(clock, rival, own)) {
      list_.push_back(candidate);
    }
    return true;
  });
}

Rivals::Verdict Rivals::judge() {
  winners_.clear();
  // The usual cases need no trial.
  if (list_.empty() || (list_.size() == 1 && !region_.liesWithin(guards_[list_.front()]))) {
    return Verdict::CanFire;
  }
  for (Index param = 0; param < controller_.runtimeParamCount(); ++param) {
    keepInRegion(param);
  }
  ParamBits reasons = 0;
  const Verdict verdict = split(0, reasons);
  if (verdict != Verdict::AlwaysBeaten) {
    winners_.clear();
    return verdict;
  }
  std::vector<Index> needed = std::exchange(winners_, {});
  std::sort(needed.begin(), needed.end());
  std::copy_if(list_.begin(), list_.end(), std::back_inserter(winners_),
               [&](Index index) { return std::binary_search(needed.begin(), needed.end(), index); });
  return verdict;
}

/// Of the rivals that hold on the trial values, the first with the fewest conds that may fail. So a single
/// winner is found if there is one, which makes the clearest message.
const Transition* Rivals::strongestHolding() {
  const Transition* strongest = nullptr;
  std::ptrdiff_t fewest = std::numeric_limits<std::ptrdiff_t>::max();
  std::size_t steps = 0;
  for (const Index index : list_) {
    const Guard& guard = guards_[index];
    steps += guard.cost();
    if (!trial_.pass(guard)) {
      continue;
    }
    const Transition& rival = controller_.transitions[index];
    if (!payForConds(rival)) {
      break;
    }
    const auto open =
        std::ranges::count_if(rival.conds, [&](const Cond& cond) { return region_.mayFail(cond); });
    if (open < fewest) {
      strongest = &rival;
      fewest = open;
    }
    if (open == 0) {
      break;
    }
  }
  budget_.spend(steps);
  return strongest;
}

/// For `AlwaysBeaten`, it adds to the winners, and sets `reasons` to the params that they read.
Rivals::Verdict Rivals::split(unsigned depth, ParamBits& reasons) {
  if (depth > deepestSplit) {
    budget_.useUp();
  }
  const Transition* rival = strongestHolding();
  if (budget_.exhausted()) {
    return Verdict::TooHard;
  }
  if (rival == nullptr) {
    return Verdict::CanFire;
  }
  // This rival takes the values on which all its conds hold. The rest falls into one part for each cond that
  // is the first to fail, and the other rivals must take each part.
  const ParamRegion::Mark start = region_.mark();
  const auto firstWinner = static_cast<std::ptrdiff_t>(winners_.size());
  winners_.push_back(static_cast<Index>(rival - controller_.transitions.data()));
  ParamBits narrowed = 0;
  Verdict verdict = Verdict::AlwaysBeaten;
  for (const Cond& cond : rival->conds) {
    reasons |= bitOf(cond.param);
    if (!region_.mayFail(cond)) {
      continue;
    }
    narrowed |= bitOf(cond.param);
    const ParamRegion::Mark part = region_.mark();
    const auto firstOfPart = static_cast<std::ptrdiff_t>(winners_.size());
    ParamBits reasonsOfPart = 0;
    region_.forbid(cond);
    keepInRegion(cond.param);
    verdict = split(depth + 1, reasonsOfPart);
    if (verdict != Verdict::AlwaysBeaten) {
      break;
    }
    // Winners that read nothing that was narrowed here take the other parts too. Without this, each unrelated
    // rival would double the work.
    if ((reasonsOfPart & narrowed) == 0) {
      winners_.erase(winners_.begin() + firstWinner, winners_.begin() + firstOfPart);
      reasons = reasonsOfPart;
      break;
    }
    reasons |= reasonsOfPart;
    region_.undo(part);
    region_.require(cond);
    keepInRegion(cond.param);
  }
  region_.undo(start);
  return verdict;
}

void Rivals::narrowToEscape() {
  const auto fails = [&](const Cond& cond) {
    return list_.size() == 1 ? region_.mayFail(cond) : !holds(cond.op, trial_[cond.param], cond.value);
  };
  for (const Index index : list_) {
    if (mayHold(index)) {
      region_.forbid(*std::ranges::find_if(controller_.transitions[index].conds, fails));
    }
  }
}

} // namespace aetext::language
