#pragma once

// Ways through a controller, over the transitions that can fire.

#include "language/simulation/pilot.hpp"

namespace aetext::language {

/// A transition, with the state that it is taken in.
struct Hop {
  Index state = noIndex;
  Index way = noIndex;
};

/// The shortest ways from where a run can begin.
class RoutesOut {
public:
  RoutesOut(const Controller& controller, Pilot& pilot, WorkBudget& budget, std::span<const Index> starts);

  bool reaches(Index state) const { return reached_[state]; }
  /// The way into a reached state that blends least, and so leaves it soonest free to go on. It has no `way`
  /// for a start.
  Hop lastHopTo(Index state) const;
  /// From a start, and ending with that hop.
  std::vector<Hop> hopsTo(Index state) const;

private:
  const Controller& controller_;
  Pilot& pilot_;
  WorkBudget& budget_;
  std::vector<bool> reached_;
  std::vector<Hop> cameBy_;
};

/// For each state, the first transition of a shortest way to the entry that has only `open` states on it;
/// `noIndex` if there is none, and for the entry.
std::vector<Index> routesToEntry(const Controller& controller, Pilot& pilot, WorkBudget& budget,
                                 std::vector<bool> open);

} // namespace aetext::language
