#pragma once

#include "language/clips/clip.hpp"

#include <variant>
#include <vector>

namespace aetext::language {

/// Where in a clip `time` seconds of play lead: from 0 to `length`.
float clipTime(double time, float length, LoopMode loop);
/// The same for a time that a person wrote. The length is rounded to 32 bits, yet a time that is written like
/// it means that very moment.
float clipTimeAsWritten(double time, const Clip& clip);

/// Just the part of a `KeyValue` that its kind uses. An enum is a whole number.
using PlainValue = std::variant<AssetId, bool, std::int64_t, float, std::vector<float>>;
PlainValue plainValueOf(TrackKind kind, const KeyValue& value);

/// What a blend makes of two values. Floats are mixed, and the rest switch at a `weight` of 0.5.
KeyValue mix(TrackKind kind, const KeyValue& from, const KeyValue& to, float weight);

/// Whether the track says which picture a node shows.
bool showsSprites(const Track& track);

/// A track's value at any time, as the engine works it out.
class Sampler {
public:
  explicit Sampler(const Track& track);

  /// All zeros for a track without keys.
  KeyValue at(float time) const;
  /// Whether the value moves smoothly from this key to the next, and does not jump.
  bool glidesFrom(const Key& key) const;
  /// The keys that count, in the order of time, with their slopes worked out.
  const std::vector<Key>& keys() const { return keys_; }

private:
  void deriveSlopes();
  KeyValue between(const Key& left, const Key& right, float time) const;

  TrackKind kind_;
  bool numeric_;
  std::vector<Key> keys_;
};

} // namespace aetext::language
