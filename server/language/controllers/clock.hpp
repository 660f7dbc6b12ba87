#pragma once

#include "language/controller.hpp"

namespace aetext::language {

/// How a state's time moves, which decides the exitTimes that it can reach.
enum class Clock : std::uint8_t { NoClip, Forwards, Still, Backwards };

Clock clockOf(const State& state);

bool canReachExitTime(Clock clock, const Transition& transition);

} // namespace aetext::language
