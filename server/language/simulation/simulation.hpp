#pragma once

#include "language/simulation/event_passes.hpp"
#include "language/simulation/machine.hpp"
#include "language/simulation/rig.hpp"

#include <memory>

namespace aetext::language {

inline constexpr std::uint32_t ticksPerSecond = 60;
inline constexpr std::uint32_t ticksPerHour = 3600 * ticksPerSecond;
inline constexpr float secondsPerTick = 1.0F / ticksPerSecond;
/// In a blend, the state that has this weight or more is the dominant one.
inline constexpr float dominantWeight = 0.5F;

/// One for each of `Rig::properties`. It is empty while no clip has written what no scene tells.
using Values = std::vector<std::optional<KeyValue>>;

/// Where a simulation stands, apart from its params. `{{state}}` starts it in that state.
struct Moment {
  Playhead playhead = {};
  /// Those that are empty or left off are the scene's.
  Values values = {};
  /// The same for the moment at which the running blend began.
  Values beforeBlend = {};
};

struct FiredEvent {
  /// Whose clip has it.
  Index state = noIndex;
  /// Lives as long as the rig.
  const RigEvent* event = nullptr;
};

struct SimulatedTick : Tick {
  std::vector<FiredEvent> events = {};
  /// Those that were passed, but that the blend kept from firing.
  std::vector<FiredEvent> muted = {};
};

/// What an Animator does: the machine, the values that its clips write, and the events that they fire.
///
/// It is a value. A copy goes on by itself, so keeping one is all it takes to go back.
class Simulation {
public:
  /// `controller` must outlive the simulation and its copies, unchanged.
  Simulation(const Controller& controller, std::shared_ptr<const Rig> rig, Moment start = {});

  /// If the value does not suit the param's kind, nothing is set and it gives the reason, as a sentence.
  [[nodiscard]] std::optional<std::string> set(Index param, GivenValue given);
  /// Enters the state at the start of the next tick, as a script's `Play` or `CrossFade` does.
  void play(Index state, float blendSeconds = 0) { machine_.play(state, blendSeconds); }
  SimulatedTick tick(float seconds = secondsPerTick);

  const Controller& controller() const { return *controller_; }
  const Rig& rig() const { return *rig_; }
  const Machine& machine() const { return machine_; }
  const Playhead& playhead() const { return machine_.playhead(); }
  const Values& values() const { return values_; }
  Moment moment() const { return {playhead(), values_, beforeBlend_}; }
  /// Null for a state without a clip, and for `noIndex`.
  const RigClip* clipOf(Index state) const;
  /// Where in its clip a state is after that much of its time.
  float clipTimeOf(Index state, double time) const;

private:
  void writeTracks(Index state, double time, Values& values) const;
  void writeBlend(const Blend& blend);
  void fireEvents(Index state, const Stretch& stretch, bool isIncoming, float seconds,
                  SimulatedTick& tick) const;

  const Controller* controller_;
  std::shared_ptr<const Rig> rig_;
  Machine machine_;
  Values values_;
  Values beforeBlend_;
};

} // namespace aetext::language
