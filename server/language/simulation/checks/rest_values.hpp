#pragma once

#include "language/simulation/rig.hpp"

namespace aetext::language {

/// The values at which one track may leave its property without anyone noticing: the scene's, and the one
/// that the track both starts and ends with.
class RestValues {
public:
  RestValues(const Property& property, const RigTrack& track);

  /// False if no rest value is known, for a sprite, and for a track that only makes a setting.
  bool canBeLeftOff() const { return canBeLeftOff_; }
  /// The scene's, if that is known.
  const KeyValue& usual() const { return values_.front(); }
  bool holds(const KeyValue& value) const;
  /// Whether the track is at rest at that time, or glides to rest within `reach` seconds, which are negative
  /// when it runs backwards.
  bool nearlyHolds(float time, float reach) const;

private:
  bool looksSame(const KeyValue& first, const KeyValue& second) const;

  const Property& property_;
  const Sampler& sampler_;
  std::vector<KeyValue> values_;
  bool canBeLeftOff_ = false;
};

} // namespace aetext::language
