#pragma once

#include "language/controllers/clock.hpp"
#include "language/controllers/param_region.hpp"
#include "language/controllers/work_budget.hpp"

namespace aetext::language {

/// Decides whether some transitions, together, leave another no param values to fire on.
class Rivals {
public:
  enum class Verdict : std::uint8_t { CanFire, AlwaysBeaten, TooHard };

  explicit Rivals(const Controller& controller);

  ParamRegion& region() { return region_; }
  WorkBudget& budget() { return budget_; }

  /// Starts over with the transitions that are tried before `index` in `state`, and that are ready at the
  /// moment that suits it best: as early as its exitTime allows, and during a blend if it may interrupt one.
  /// With `noIndex` for the state, it is one that no `any` transition enters.
  void gatherBefore(Index index, Index state, Clock clock);
  std::vector<Index>& list() { return list_; }

  /// Whether one of the list holds for all values in the region.
  Verdict judge();
  /// After `AlwaysBeaten`: enough of the list to be so, in its order.
  const std::vector<Index>& winners() const { return winners_; }

private:
  Verdict judgeFrom(std::size_t first, unsigned depth);
  bool spendOn(const Transition& transition);

  const Controller& controller_;
  ParamRegion region_;
  WorkBudget budget_;
  std::vector<Index> list_;
  std::vector<bool> used_;
  std::vector<Index> winners_;
};

} // namespace aetext::language
