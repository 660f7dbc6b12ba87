#pragma once

#include "language/controllers/controller.hpp"

namespace aetext::language {

/// How a state's time moves, which decides the exitTimes that it can reach.
enum class Clock : std::uint8_t { NoClip, Forwards, Still, Backwards };

inline Clock clockOf(const State& state) {
  if (state.clip.isNone()) {
    return Clock::NoClip;
  }
  if (state.speed == 0) {
    return Clock::Still;
  }
  return state.speed > 0 ? Clock::Forwards : Clock::Backwards;
}

inline bool canReachExitTime(Clock clock, const Transition& transition) {
  return clock == Clock::NoClip || clock == Clock::Forwards || transition.exitTime.value_or(0) <= 0;
}

} // namespace aetext::language
