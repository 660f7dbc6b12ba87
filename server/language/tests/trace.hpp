#pragma once

#include "language/simulation/simulation.hpp"

namespace aetext::language {

struct ParamSetting {
  Index param = noIndex;
  /// 0 or 1 for a bool, and 1 for a press.
  double value = 0;
};

/// What a script does before a tick, and how long it then does nothing.
struct TraceStep {
  std::vector<ParamSetting> settings = {};
  Index played = noIndex;
  float blendSeconds = 0;
  /// At 60 a second, counting the first. At least 1.
  std::uint32_t ticks = 1;

  bool hasInput() const { return !settings.empty() || played != noIndex; }
};

/// All the input of one run, from the start of a new simulation.
using Trace = std::vector<TraceStep>;

/// Plays one tick with that input, and adds it to the trace. Its values must suit their params.
SimulatedTick playRecorded(Simulation& simulation, TraceStep input, Trace& trace);

/// Something that happened in a tick. The first tick is 1.
template <typename What>
struct AtTick {
  std::uint32_t tick = 0;
  What what;
};

} // namespace aetext::language
