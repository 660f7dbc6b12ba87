#pragma once

// What the machine does next in a state that it has just entered, while no trigger is pressed and the params
// keep their values.

#include "language/controllers/logic/rivals.hpp"

#include <compare>
#include <span>
#include <vector>

namespace aetext::language {

// A stop is a state that was just entered: its index doubled, plus 1 if it blends in.
inline Index stopReachedBy(const Transition& transition) {
  return 2 * transition.to + (transition.blends() ? 1 : 0);
}
inline Index stateAt(Index stop) {
  return stop / 2;
}

/// A transition without an exitTime, as the one that fires at a stop.
struct Step {
  Index stop = noIndex;
  Index transition = noIndex;

  friend auto operator<=>(const Step&, const Step&) = default;
};

inline bool firesWhileHeld(const Transition& transition) {
  return isPredictable(transition) && !transition.onTrigger;
}

/// The param values on which some steps all happen. A step counts only where it is sure: not if a transition
/// with an error, or one whose exitTime may be reached, could come first.
class HeldSteps {
public:
  struct Mark {
    ParamRegion::Mark region;
    std::size_t rivals;
  };

  HeldSteps(const Controller& controller, const Guards& guards);

  WorkBudget& budget() { return rivals_.budget(); }
  Mark mark() { return {rivals_.region().mark(), rivals_.list().size()}; }
  void undo(Mark mark);

  /// Each of these narrows the values, and returns whether any are left. If none are, it must be undone.
  bool take(Step step);
  /// To what holds wherever the transition fires, after one of `waysIn` has led there.
  bool assume(Index transition, const std::vector<bool>& waysIn);

  /// Those of the `any` transitions that may matter.
  std::vector<Index> fromAny();
  /// Whether `possibleAt` must see this `any` transition: it may fire and is wanted, or it bars later ones.
  bool matters(Index transition, bool wanted);
  /// At least the transitions that can be the step at this stop. Good until the next call.
  const std::vector<Index>& possibleAt(Index stop, std::span<const Index> fromAny);

  /// After a step was taken. It narrows the values further.
  ParamValues readableValues();

private:
  bool avoidRivals(Step step, bool onlyInterrupts);
  bool avoid(Index rival);
  bool isReadyAt(const Transition& transition, Index stop) const;

  const Controller& controller_;
  const Guards& guards_;
  /// Its list has the transitions that must not hold, as far as the region does not say so already.
  Rivals rivals_;
  std::vector<bool> isListed_;
  std::vector<Index> possible_;
};

} // namespace aetext::language
