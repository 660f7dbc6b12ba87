#include "language/simulation/event_passes.hpp"

#include <algorithm>
#include <cmath>

namespace aetext::language {
namespace {

/// The engine's limit.
constexpr double mostPlaysPerTick = 64;

/// The state's time at which an event lies in one play. Empty for a turning point in a play that runs
/// backwards, since that belongs to the play beside it.
std::optional<double> timeInPlay(double time, double play, double length, LoopMode loop) {
  if (loop != LoopMode::PingPong || std::fmod(play, 2) == 0) {
    return play * length + time;
  }
  return time == 0 || time == length ? std::nullopt : std::optional(play * length + length - time);
}

bool movesPast(const Stretch& stretch, double time) {
  return (stretch.from < time && time <= stretch.to) || (stretch.to <= time && time < stretch.from);
}

} // namespace

std::vector<EventPass> eventsPassed(std::span<const RigEvent> events, double length, LoopMode loop,
                                    Stretch stretch) {
  std::vector<EventPass> passes;
  const double moved = stretch.to - stretch.from;
  if (events.empty() || !std::isfinite(moved)) {
    return passes;
  }
  double firstPlay = 0;
  double furtherPlays = 0;
  if (loop == LoopMode::Once) {
    stretch.from = std::clamp(stretch.from, 0.0, length);
    stretch.to = std::clamp(stretch.to, 0.0, length);
  } else {
    // An event at the very end of a play lies at the start of the next.
    const double lowest = std::floor(std::min(stretch.from, stretch.to) / length) - 1;
    const double highest = std::floor(std::max(stretch.from, stretch.to) / length);
    furtherPlays = std::min(highest - lowest, mostPlaysPerTick);
    firstPlay = moved < 0 ? lowest : highest - furtherPlays;
  }
  for (unsigned count = 0; count <= furtherPlays; ++count) {
    const double play = firstPlay + count;
    for (const RigEvent& event : events) {
      const std::optional<double> time = timeInPlay(event.time, play, length, loop);
      const bool isAtEntry = stretch.entered && play == 0 && event.time == 0;
      if (time && event.time <= length && (isAtEntry || movesPast(stretch, *time))) {
        passes.push_back({&event, moved == 0 ? 1 : toFloat32((*time - stretch.from) / moved)});
      }
    }
  }
  std::ranges::stable_sort(passes, {}, &EventPass::share);
  return passes;
}

} // namespace aetext::language
