#pragma once

#include "language/clip.hpp"

namespace aetext::language {

/// Where in a clip `time` seconds of play lead: from 0 to `length`.
float clipTime(double time, float length, LoopMode loop);

/// A track's value at any time, as the engine works it out.
class Sampler {
public:
  explicit Sampler(const Track& track);

  /// All zeros for a track without keys.
  KeyValue at(float time) const;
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
