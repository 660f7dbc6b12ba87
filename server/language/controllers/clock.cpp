#include "language/controllers/clock.hpp"

namespace aetext::language {

Clock clockOf(const State& state) {
  if (state.clip.isNone()) {
    return Clock::NoClip;
  }
  if (state.speed == 0) {
    return Clock::Still;
  }
  return state.speed > 0 ? Clock::Forwards : Clock::Backwards;
}

bool canReachExitTime(Clock clock, const Transition& transition) {
  return clock == Clock::NoClip || clock == Clock::Forwards || transition.exitTime.value_or(0) <= 0;
}

} // namespace aetext::language
