#include "language/controllers/rivals.hpp"

#include <algorithm>

namespace aetext::language {
namespace {

// Enough for any file made by hand, and it grows with the file so that a long, plain one is checked to its
// end.
constexpr std::size_t baseSteps = 500'000;
constexpr std::size_t stepsPerTransition = 40;
constexpr unsigned deepestSplit = 400;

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

Rivals::Rivals(const Controller& controller)
    : controller_(controller), region_(controller),
      budget_(baseSteps + stepsPerTransition * controller.transitions.size()) {}

void Rivals::gatherBefore(Index index, Index state, Clock clock) {
  const Transition& own = controller_.transitions[index];
  list_.clear();
  std::size_t steps = 0;
  const auto gather = [&](std::span<const Index> candidates) {
    for (const Index candidate : candidates) {
      if (candidate == index) {
        return;
      }
      ++steps;
      const Transition& rival = controller_.transitions[candidate];
      const bool passedOver =
          (rival.from == anyState && rival.to == state) || (own.interrupt && !rival.interrupt);
      if (isPredictable(rival) && !passedOver && isReadyBy(clock, rival, own)) {
        list_.push_back(candidate);
      }
    }
  };
  gather(controller_.anyTransitions);
  if (own.from != anyState) {
    gather(controller_.outgoing.of(own.from));
  }
  budget_.spend(steps);
}

bool Rivals::spendOn(const Transition& transition) {
  constexpr std::size_t gapsPerStep = 8;
  return budget_.spend((1 + transition.conds.size()) * (1 + region_.gapCount() / gapsPerStep));
}

Rivals::Verdict Rivals::judge() {
  winners_.clear();
  // A single winner is the usual case, and makes the clearest message.
  bool anyMayHold = false;
  for (const Index index : list_) {
    const Transition& rival = controller_.transitions[index];
    if (!spendOn(rival)) {
      return Verdict::TooHard;
    }
    if (region_.alwaysHolds(rival)) {
      winners_.push_back(index);
      return Verdict::AlwaysBeaten;
    }
    anyMayHold = anyMayHold || region_.mayHold(rival);
  }
  if (!anyMayHold || list_.size() == 1) {
    return Verdict::CanFire;
  }
  used_.assign(list_.size(), false);
  const Verdict verdict = judgeFrom(0, 0);
  for (std::size_t place = 0; place < list_.size() && verdict == Verdict::AlwaysBeaten; ++place) {
    if (used_[place]) {
      winners_.push_back(list_[place]);
    }
  }
  return verdict;
}

Rivals::Verdict Rivals::judgeFrom(std::size_t first, unsigned depth) {
  for (std::size_t place = first; place < list_.size(); ++place) {
    const Transition& rival = controller_.transitions[list_[place]];
    if (depth > deepestSplit) {
      budget_ = WorkBudget(0);
    }
    if (!spendOn(rival)) {
      return Verdict::TooHard;
    }
    if (!region_.mayHold(rival)) {
      continue;
    }
    // This rival takes the values on which all its conds hold. The rest falls into one part for each cond
    // that is the first to fail, and the later rivals must take each part.
    const ParamRegion::Mark start = region_.mark();
    Verdict verdict = Verdict::AlwaysBeaten;
    for (auto cond = rival.conds.begin(); cond != rival.conds.end() && verdict == Verdict::AlwaysBeaten;
         ++cond) {
      const ParamRegion::Mark part = region_.mark();
      if (region_.forbid(*cond)) {
        verdict = judgeFrom(place + 1, depth + 1);
      }
      region_.undo(part);
      region_.require(*cond);
    }
    region_.undo(start);
    used_[place] = true;
    return verdict;
  }
  return Verdict::CanFire;
}

} // namespace aetext::language
