#pragma once

#include "language/controllers/clock.hpp"
#include "language/controllers/logic/any_index.hpp"
#include "language/controllers/logic/guards.hpp"
#include "language/controllers/logic/param_region.hpp"
#include "language/controllers/logic/work_budget.hpp"

namespace aetext::language {

/// Decides whether some transitions, together, leave another no param values to fire on.
class Rivals {
public:
  enum class Verdict : std::uint8_t { CanFire, AlwaysBeaten, TooHard };

  Rivals(const Controller& controller, const Guards& guards);

  ParamRegion& region() { return region_; }
  WorkBudget& budget() { return budget_; }

  /// `ParamRegion::requireAll` and `overlaps`, paid from the budget.
  bool require(const Transition& transition);
  bool mayHold(Index transition);
  /// At least the `any` transitions that may hold, or are not predictable. Good until the next call.
  std::span<const Index> fromAny() { return anyIndex_.candidatesIn(region_); }

  /// Starts over with the transitions that are tried before `index` in `state`, that may hold in the region,
  /// and that are ready at the moment that suits it best: as early as its exitTime allows, and during a blend
  /// if it may interrupt one. With `noIndex` for the state, it is one that no `any` transition enters.
  void gatherBefore(Index index, Index state, Clock clock);
  std::vector<Index>& list() { return list_; }

  /// Whether one of the list holds for all values in the region.
  Verdict judge();
  /// After `AlwaysBeaten`: enough of the list to be so, in its order.
  const std::vector<Index>& winners() const { return winners_; }
  /// After `CanFire`: narrows the region to a part in which none of the list holds.
  void narrowToEscape();

private:
  const Transition* strongestHolding();
  Verdict split(unsigned depth, ParamBits& reasons);
  void keepInRegion(Index param) { trial_.set(param, region_.valueNear(param, trial_[param])); }
  bool payForConds(const Transition& transition);

  const Controller& controller_;
  const Guards& guards_;
  AnyIndex anyIndex_;
  ParamRegion region_;
  WorkBudget budget_;
  std::vector<Index> list_;
  std::vector<Index> winners_;
  /// Kept from one judgement to the next, since values that escaped some rivals mostly escape them again.
  ParamValues trial_;
};

} // namespace aetext::language
