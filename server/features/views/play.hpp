#pragma once

// Playing a controller while it is edited. The caller keeps the run, which goes by names, so it outlives any
// edit and even the server.

#include "features/change.hpp"
#include "features/views/play_log.hpp"
#include "features/views/pose.hpp"
#include "language/simulation/simulation.hpp"

namespace aetext::features {

/// A state or param, found again by its name, or after a rename by its place among as many as before.
struct Bookmark {
  std::string name;
  language::Index index = language::noIndex;
  language::Index count = 0;
};

struct ChosenValue {
  Bookmark param;
  double value = 0;
};

/// A property that a clip has taken off the scene's value.
struct KeptProperty {
  std::string node;
  std::string prop;
  language::KeyValue value;
};

struct Run {
  /// Seconds played.
  double clock = 0;
  /// Empty before the first tick.
  std::optional<Bookmark> state;
  double time = 0;
  /// The blend is over unless its time is below its duration.
  Bookmark blendFrom;
  float blendTime = 0;
  float blendDuration = 0;
  double blendFromTime = 0;
  bool blendCutIn = false;
  std::vector<KeptProperty> properties;
  std::vector<KeptProperty> propertiesBeforeBlend;
  /// Other params follow their defaults. Of two values for one param, the later counts.
  std::vector<ChosenValue> values;
};

struct WayOut {
  language::Index transition = language::noIndex;
  /// Empty if it is ready to fire.
  std::string heldBy;
};

/// A property that the playing clips do not write, and that an earlier one has left off the scene's value.
struct LeftValue {
  std::string node;
  std::string prop;
  std::string text;
};

struct PlayReport {
  /// To pass to the next call.
  Run run;
  language::Playhead playhead;
  /// Where the state's clip stands, from 0 to 1.
  double progress = 0;
  float weight = 1;
  std::vector<double> params;
  std::vector<WayOut> waysOut;
  std::vector<PlayEvent> events;
  /// Before the first tick, as that would show it.
  std::optional<Pose> pose;
  std::vector<LeftValue> leftBehind;
};

/// What a script's `Play` or `CrossFade` asks for.
struct PlayedState {
  language::Index state = language::noIndex;
  float blendSeconds = 0;
};

struct ValueRange {
  double low = 0;
  double high = 1;
};

/// For each param, the values worth trying: its default, and both sides of each value that a cond names.
std::vector<ValueRange> rangesToTry(const language::Controller& controller);

/// Notes a value for the next tick. If it does not suit the param's kind, it gives the reason instead.
[[nodiscard]] std::optional<std::string> choose(const language::Controller& controller, Run& run,
                                                std::string_view param, language::GivenValue given);

/// Goes on with `run` for a number of ticks; with none, only reports. `file` must be a controller.
PlayReport play(const Workspace& workspace, const SourceFile& file, Run run, unsigned ticks,
                float tickSeconds, PlayedState played = {});

} // namespace aetext::features
