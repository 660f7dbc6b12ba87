#pragma once

// A clip as rows of keys and curves, for the timeline view.

#include "features/change.hpp"
#include "features/views/pose.hpp"

namespace aetext::features {

enum class TrackLook : std::uint8_t {
  Sprites,
  Curves,
  Gradient,
  /// Values that hold from key to key.
  Steps,
};

struct TimelineKey {
  float time = 0;
  /// The value for people.
  std::string text;
  language::AssetId asset;
  Span span;
};

struct CurvePoint {
  float time = 0;
  /// One for each lane.
  std::vector<double> values;
};

struct TimelineTrack {
  std::string target;
  std::string prop;
  language::TrackKind kind = language::TrackKind::Unknown;
  TrackLook look = TrackLook::Steps;
  Span span;
  /// Those that count, in the order of time.
  std::vector<TimelineKey> keys;
  /// For curves and gradients: close enough to be joined by straight lines, and one at each key.
  std::vector<CurvePoint> points;
};

struct TimelineEvent {
  float time = 0;
  std::string name;
  /// Its mode and payload.
  std::string detail;
  Span span;
};

struct Timeline {
  /// While the clip's own is missing, enough to show every key.
  float length = 0;
  std::vector<TimelineTrack> tracks;
  std::vector<TimelineEvent> events;
};

/// A value for people: `[1, 2]`, `#ff8800ff`, an asset's name.
std::string keyValueText(const Workspace& workspace, const SourceFile& file, language::TrackKind kind,
                         const language::KeyValue& value);

/// `file` must be a clip. It may have errors.
Timeline timelineOf(const Workspace& workspace, const SourceFile& file);

struct ClipMoment {
  /// Within the clip.
  float time = 0;
  /// For people, one for each track.
  std::vector<std::string> values;
  std::optional<Pose> pose;
};

/// What the clip shows after `time` seconds of play in the mode `loop`.
ClipMoment momentOf(const Workspace& workspace, const SourceFile& file, double time, language::LoopMode loop);

} // namespace aetext::features
