#pragma once

// What the parts of one claim's search share, and how time passes in it.

#include "language/controllers/logic/guards.hpp"
#include "language/controllers/logic/work_budget.hpp"
#include "language/simulation/machine.hpp"
#include "language/simulation/rig.hpp"
#include "language/tests/cancel_check.hpp"

namespace aetext::language {

/// No run is followed for more ticks.
inline constexpr std::uint32_t longestRun = 1'000'000;

/// The first of a span of ticks in one state, through which the same transitions are ready.
struct Phase {
  /// As it stands when that tick picks a transition.
  Playhead playhead;
  /// A run's first tick is 1.
  std::uint32_t tick = 0;
};

class SearchSpace {
public:
  /// The controller must have no errors. `isCancelled` is asked often.
  SearchSpace(const Controller& controller, const Rig& rig, std::size_t steps, CancelCheck isCancelled);

  const Controller& controller() const { return controller_; }
  const Guards& guards() const { return guards_; }
  ParamBits triggers() const { return triggers_; }

  WorkBudget& budget() { return budget_; }
  /// False once the budget is used up or the search is cancelled. What is found after that means nothing.
  bool spend(std::size_t steps);
  /// Whether some run went on past `longestRun`, and so was not followed.
  bool hasCutRuns() const { return hasCutRuns_; }

  /// Whether nothing but its conds, and the transitions before it, can hold it back.
  bool isReady(const Playhead& playhead, Index transition) const;
  /// `tick` is the first in which time passes in the state.
  Phase firstPhase(Index state, float blendSeconds, std::uint32_t tick) const;
  /// Empty if no transition becomes ready, or ceases to be, however long the machine stays.
  std::optional<Phase> nextPhase(Phase phase);

private:
  const Transition* nextExitTime(const Playhead& playhead) const;

  const Controller& controller_;
  Guards guards_;
  std::vector<float> clipLengths_;
  ParamBits triggers_ = 0;
  WorkBudget budget_;
  CancelCheck isCancelled_;
  bool hasCutRuns_ = false;
};

} // namespace aetext::language
