#pragma once

#include "language/controllers/logic/rivals.hpp"
#include "language/simulation/simulation.hpp"

namespace aetext::language {

/// How many ticks a state's time takes to reach `time`. `speed` must not be 0.
double ticksToReach(double time, float speed);

/// Steers a simulation along chosen transitions, by finding the params that make each one fire.
class Pilot {
public:
  /// The controller must have no errors. All work is paid from `budget`; once it is used up, all fails.
  Pilot(const Controller& controller, WorkBudget& budget);

  /// Whether some params let `way` fire in `state`, at the moment that suits it best.
  bool canTake(Index state, Index way);
  /// Plays at 60 ticks a second until the current state is left, by `way` if the machine allows that, and not
  /// before the state has had `ticks`. Gives the last tick, which has no firings if the state was not left.
  Tick take(Simulation& simulation, Index way, double ticks = 0);
  /// Plays until a running blend is over, or the state is left after all.
  Tick finishBlend(Simulation& simulation);

private:
  using Inputs = std::vector<double>;

  bool hasEscape();
  bool startFrom(Index state, Index way);
  void avoid(Index state, Index before, bool alsoTimed);
  Inputs inputsInRegion(bool narrowed);
  Inputs inputsToTake(Index state, Index way);
  Inputs inputsToStay(Index state);
  Tick tickWith(Simulation& simulation, const Inputs& inputs, float seconds = secondsPerTick);

  const Controller& controller_;
  WorkBudget& budget_;
  Guards guards_;
  Rivals rivals_;
};

} // namespace aetext::language
