#include "language/simulation/checks/rest_values.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace aetext::language {

RestValues::RestValues(const Property& property, const RigTrack& track)
    : property_(property), sampler_(track.sampler) {
  const std::vector<Key>& keys = sampler_.keys();
  const auto isLikeFirst = [&](const Key& key) { return key.value == keys.front().value; };
  if (property.isSprite || std::ranges::all_of(keys, isLikeFirst)) {
    return;
  }
  if (property.scene) {
    values_.push_back(property.scene->value);
    if (property.scene->sameHex) {
      values_.push_back(*property.scene->sameHex);
    }
  }
  if (looksSame(keys.front().value, keys.back().value)) {
    values_.push_back(keys.front().value);
  }
  canBeLeftOff_ = !values_.empty();
}

bool RestValues::looksSame(const KeyValue& first, const KeyValue& second) const {
  // Less than a step of a colour, so that one written as a list can match one written as hex.
  constexpr double tolerance = 0.003;
  const auto isNear = [&](float sign) {
    for (unsigned lane = 0; lane < laneCount(property_.kind); ++lane) {
      if (!(std::abs(first.lanes[lane] - sign * second.lanes[lane]) <= tolerance)) {
        return false;
      }
    }
    return true;
  };
  if (property_.kind == TrackKind::Quat) {
    return isNear(1) || isNear(-1);
  }
  if (property_.path.component == "transform" && property_.path.field == "rotation") {
    // A whole turn is often written as 6.28.
    return std::abs(std::remainder(first.lanes[0] - second.lanes[0], 2 * std::numbers::pi)) <= 2 * tolerance;
  }
  if (property_.kind == TrackKind::Bool) {
    return (first.integer != 0) == (second.integer != 0);
  }
  return isNear(1) && first.integer == second.integer && first.asset == second.asset;
}

bool RestValues::holds(const KeyValue& value) const {
  return std::ranges::any_of(values_, [&](const KeyValue& rest) { return looksSame(rest, value); });
}

bool RestValues::nearlyHolds(float time, float reach) const {
  if (holds(sampler_.at(time))) {
    return true;
  }
  const std::vector<Key>& keys = sampler_.keys();
  const auto right = reach > 0 ? std::ranges::upper_bound(keys, time, {}, &Key::time)
                               : std::ranges::lower_bound(keys, time, {}, &Key::time);
  if (right == keys.begin() || right == keys.end() || !sampler_.glidesFrom(*(right - 1))) {
    return false;
  }
  constexpr float forRounding = 1.01F;
  const Key& next = reach > 0 ? *right : *(right - 1);
  return std::abs(next.time - time) <= std::abs(reach) * forRounding && holds(next.value);
}

} // namespace aetext::language
