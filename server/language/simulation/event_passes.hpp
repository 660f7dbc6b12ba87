#pragma once

#include "language/simulation/rig.hpp"

namespace aetext::language {

/// How a state's time moved in one tick.
struct Stretch {
  double from = 0;
  double to = 0;
  /// The state was entered in this tick, so `from` counts too.
  bool entered = false;
};

struct EventPass {
  const RigEvent* event = nullptr;
  /// When in the tick, from 0 to 1.
  float share = 0;
};

/// The events that the stretch passes, in that order. Of a very long one, only the last plays count.
std::vector<EventPass> eventsPassed(std::span<const RigEvent> events, double length, LoopMode loop,
                                    Stretch stretch);

} // namespace aetext::language
