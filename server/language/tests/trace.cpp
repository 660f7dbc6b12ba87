#include "language/tests/trace.hpp"

#include <utility>

namespace aetext::language {

SimulatedTick playRecorded(Simulation& simulation, TraceStep input, Trace& trace) {
  for (const auto& [param, value] : input.settings) {
    static_cast<void>(simulation.set(param, value));
  }
  if (input.played != noIndex) {
    simulation.play(input.played, input.blendSeconds);
  }
  if (input.hasInput() || trace.empty()) {
    trace.push_back(std::move(input));
  } else {
    ++trace.back().ticks;
  }
  return simulation.tick();
}

} // namespace aetext::language
