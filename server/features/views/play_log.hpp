#pragma once

// What happened in a tick, and what did not, as lines of a log.

#include "language/simulation/simulation.hpp"

namespace aetext::features {

enum class PlayEventKind : std::uint8_t { Started, Fired, Lost, ClipEvent, LostEvent, Played };

struct PlayEvent {
  PlayEventKind kind = PlayEventKind::Started;
  std::string title;
  std::string detail;
  language::Index transition = language::noIndex;
  double clock = 0;
  /// Among the ticks of one call, from 1.
  unsigned tick = 0;
};

/// `simulation` has just made `tick`, from `before`. The lines have no clock and no tick yet.
std::vector<PlayEvent> describeTick(const language::Simulation& simulation, const language::Playhead& before,
                                    const language::SimulatedTick& tick, bool wasPlayed);

} // namespace aetext::features
