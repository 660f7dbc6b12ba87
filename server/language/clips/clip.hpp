#pragma once

#include "language/values.hpp"

#include <array>

namespace aetext::language {

enum class TrackKind : std::uint8_t {
  Float32,
  Float64,
  Vec2,
  Vec3,
  Vec4,
  Color,
  Rect,
  Quat,
  Int32,
  Int64,
  Bool,
  Enum,
  AssetRef,
  Unknown,
};
enum class Interp : std::uint8_t { Bezier, Linear, Step };
enum class Tangent : std::uint8_t { Auto, Linear, Free };
enum class Authority : std::uint8_t { Presentation, Simulation };
enum class EventMode : std::uint8_t { Gameplay, Presentation, Preview };

/// The word that stands for it in a file; empty for `Unknown`.
std::string_view wordFor(TrackKind kind);
std::string_view wordFor(LoopMode mode);
std::string_view wordFor(EventMode mode);
TrackKind trackKindOf(std::string_view word);
std::optional<LoopMode> loopModeOf(std::string_view word);
/// `int32` or `int64`.
bool isInteger(TrackKind kind);
/// How many floats a value has; 0 for ints, bool, enum and assetRef.
unsigned laneCount(TrackKind kind);
/// Whether keys of this kind can have tangents: floats, vectors, colours and rects.
bool hasCurves(TrackKind kind);
/// A value of that kind to start from, such as `[0, 0]`.
std::string_view exampleValue(TrackKind kind);

using Lanes = std::array<float, 4>;

/// Only the member that suits the track's kind is set. A colour's lanes run from 0 to 1.
struct KeyValue {
  Lanes lanes = {};
  std::int64_t integer = 0;
  AssetId asset = {};

  friend bool operator==(const KeyValue&, const KeyValue&) = default;
};

struct Key {
  /// Its block, or its item in a list of a `frames` block, from the start of the track's member.
  Span span;
  float time = 0;
  KeyValue value;
  Interp interp = Interp::Bezier;
  Tangent tangent = Tangent::Auto;
  Lanes in = {};
  Lanes out = {};
  /// False if a mistake hides the time.
  bool hasTime = true;
  /// Without an error in its own text.
  bool wellFormed = true;
};

/// A `frames` block gives a stepped sprite track, and after it a flip track if it has `flipX`.
enum class TrackOrigin : std::uint8_t { TrackBlock, FrameSprites, FrameFlips };

struct Track {
  syntax::MemberIndex member = 0;
  TrackOrigin origin = TrackOrigin::TrackBlock;
  /// The node's path.
  std::string target;
  std::string prop;
  TrackKind kind = TrackKind::Unknown;
  bool numeric = false;
  bool rootMotion = false;
  Authority authority = Authority::Presentation;
  /// In file order, which need not be the order of time.
  std::vector<Key> keys;
  /// For a `track` block, the times of the keys that have one. They spare the checks a look at each key.
  std::vector<float> sortedTimes;
  /// For a `frames` block, when its last sprite has had its time.
  float endTime = 0;
  /// Without an error in its own text, of which `key` blocks are no part. Otherwise it is a best guess, from
  /// which no warning may be drawn.
  bool wellFormed = true;
};

struct Event {
  syntax::MemberIndex member = 0;
  std::optional<float> time;
  std::string name;
  std::optional<double> payload;
  EventMode mode = EventMode::Gameplay;
  bool wellFormed = true;
};

/// What a `.aeanim` means, in file order.
struct Clip {
  /// Empty unless it is a number above 0.
  std::optional<float> length;
  /// The editor's grid; empty unless it is a number above 0.
  std::optional<float> fps;
  LoopMode loop = LoopMode::Once;
  std::vector<Track> tracks;
  std::vector<Event> events;
};

} // namespace aetext::language
