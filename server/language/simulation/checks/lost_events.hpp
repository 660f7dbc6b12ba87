#pragma once

#include "language/controllers/logic/work_budget.hpp"
#include "language/simulation/rig.hpp"

namespace aetext::language {

/// An event that no run at 60 ticks a second fires in one state.
struct LostEvent {
  Index state = noIndex;
  const RigEvent* event = nullptr;
  /// The shortest blend into the state, under which it lies; or else the exit that comes before it.
  const Transition* cause = nullptr;
  bool isUnderBlend = false;
  /// For an exit: the last time of the clip that the state is sure to pass.
  float lastTimePlayed = 0;
};

/// The controller must have no errors. `mayBePlayed` says for each state whether a script may enter it, and
/// so without a blend. It stops when the budget is used up.
std::vector<LostEvent> findLostEvents(const Controller& controller, const Rig& rig,
                                      const std::vector<bool>& mayBePlayed, WorkBudget& budget);

} // namespace aetext::language
