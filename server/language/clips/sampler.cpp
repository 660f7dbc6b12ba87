#include "language/clips/sampler.hpp"

#include "language/clips/track_paths.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace aetext::language {
namespace {

float slopeBetween(const Key& left, const Key& right, unsigned lane) {
  return (right.value.lanes[lane] - left.value.lanes[lane]) / (right.time - left.time);
}

/// Flat at a peak, and limited so that the curve does not overshoot its keys.
float automaticSlope(float before, float after) {
  if (!(before * after > 0)) {
    return 0;
  }
  const float limit = 3 * std::min(std::abs(before), std::abs(after));
  return std::clamp((before + after) / 2, -limit, limit);
}

float hermite(const Key& left, const Key& right, unsigned lane, float part) {
  const float seconds = right.time - left.time;
  const float rest = 1 - part;
  const float rightShare = part * part * (3 - 2 * part);
  const float bulge = seconds * part * rest * (rest * left.out[lane] - part * right.in[lane]);
  return (1 - rightShare) * left.value.lanes[lane] + rightShare * right.value.lanes[lane] + bulge;
}

float dotProduct(const Lanes& first, const Lanes& second) {
  return first[0] * second[0] + first[1] * second[1] + first[2] * second[2] + first[3] * second[3];
}

Lanes slerp(const Lanes& from, const Lanes& to, double part) {
  constexpr double nearlyParallel = 0.9995;
  const double cosine = dotProduct(from, to);
  double fromShare = 1 - part;
  double toShare = part;
  if (std::abs(cosine) < nearlyParallel) {
    const double angle = std::acos(std::abs(cosine));
    fromShare = std::sin(fromShare * angle) / std::sin(angle);
    toShare = std::sin(toShare * angle) / std::sin(angle);
  }
  // A quaternion and its negative are one rotation; the nearer gives the shorter way.
  toShare = cosine < 0 ? -toShare : toShare;

  std::array<double, 4> mixed{};
  for (unsigned lane = 0; lane < mixed.size(); ++lane) {
    mixed[lane] = fromShare * from[lane] + toShare * to[lane];
  }
  const double norm = std::hypot(std::hypot(mixed[0], mixed[1]), std::hypot(mixed[2], mixed[3]));
  Lanes unit{};
  for (unsigned lane = 0; lane < unit.size() && norm > 0; ++lane) {
    unit[lane] = toFloat32(mixed[lane] / norm);
  }
  return unit;
}

std::int64_t roundedBetween(std::int64_t from, std::int64_t to, double part) {
  const auto start = static_cast<double>(from);
  const double rounded = std::round(start + (static_cast<double>(to) - start) * part);
  constexpr auto largest = std::numeric_limits<std::int64_t>::max();
  constexpr auto smallest = std::numeric_limits<std::int64_t>::min();
  if (rounded >= static_cast<double>(largest)) {
    return largest;
  }
  return rounded > static_cast<double>(smallest) ? static_cast<std::int64_t>(rounded) : smallest;
}

} // namespace

float clipTime(double time, float length, LoopMode loop) {
  const double whole = length;
  if (!(whole > 0) || std::isnan(time)) {
    return 0;
  }
  if (loop == LoopMode::Once || std::isinf(time) || std::isinf(whole)) {
    return toFloat32(std::clamp(time, 0.0, whole));
  }
  const double period = loop == LoopMode::PingPong ? 2 * whole : whole;
  double phase = std::fmod(time, period);
  phase += phase < 0 ? period : 0;
  return toFloat32(phase < whole ? phase : period - phase);
}

float clipTimeAsWritten(double time, const Clip& clip) {
  const float length = clip.length.value_or(0);
  return clipTime(toFloat32(time) == length ? length : time, length, clip.loop);
}

PlainValue plainValueOf(TrackKind kind, const KeyValue& value) {
  const unsigned lanes = laneCount(kind);
  if (kind == TrackKind::AssetRef) {
    return value.asset;
  }
  if (kind == TrackKind::Bool) {
    return value.integer != 0;
  }
  if (lanes == 0) {
    return value.integer;
  }
  if (lanes == 1) {
    return value.lanes[0];
  }
  return std::vector<float>(value.lanes.begin(), value.lanes.begin() + lanes);
}

KeyValue mix(TrackKind kind, const KeyValue& from, const KeyValue& to, float weight) {
  if (kind == TrackKind::Quat) {
    return {slerp(from.lanes, to.lanes, weight)};
  }
  KeyValue value = weight < 0.5F ? from : to;
  for (unsigned lane = 0; lane < laneCount(kind); ++lane) {
    value.lanes[lane] = from.lanes[lane] + (to.lanes[lane] - from.lanes[lane]) * weight;
  }
  return value;
}

bool showsSprites(const Track& track) {
  return track.origin == TrackOrigin::FrameSprites ||
         (track.kind == TrackKind::AssetRef && PropertyPath::parse(track.prop).field == "sprite");
}

Sampler::Sampler(const Track& track) : kind_(track.kind), numeric_(track.numeric) {
  // Taken backwards, so that of several keys at one time the last in the file comes first, and stays.
  std::copy_if(track.keys.rbegin(), track.keys.rend(), std::back_inserter(keys_),
               [](const Key& key) { return key.hasTime && std::isfinite(key.time); });
  std::stable_sort(keys_.begin(), keys_.end(), [](const Key& a, const Key& b) { return a.time < b.time; });
  const auto sameTime = [](const Key& a, const Key& b) { return a.time == b.time; };
  keys_.erase(std::unique(keys_.begin(), keys_.end(), sameTime), keys_.end());
  if (hasCurves(kind_) && keys_.size() > 1) {
    deriveSlopes();
  }
}

void Sampler::deriveSlopes() {
  const std::size_t lastSegment = keys_.size() - 2;
  for (std::size_t index = 0; index < keys_.size(); ++index) {
    Key& key = keys_[index];
    if (key.tangent == Tangent::Free) {
      continue;
    }
    // An end key has one segment, which then stands for both of its sides.
    const std::size_t before = index == 0 ? 0 : index - 1;
    const std::size_t after = std::min(index, lastSegment);
    for (unsigned lane = 0; lane < laneCount(kind_); ++lane) {
      key.in[lane] = slopeBetween(keys_[before], keys_[before + 1], lane);
      key.out[lane] = slopeBetween(keys_[after], keys_[after + 1], lane);
      if (key.tangent == Tangent::Auto && before != after) {
        key.in[lane] = key.out[lane] = automaticSlope(key.in[lane], key.out[lane]);
      }
    }
  }
}

KeyValue Sampler::at(float time) const {
  if (keys_.empty()) {
    return {};
  }
  if (!(time > keys_.front().time)) {
    return keys_.front().value;
  }
  const auto right = std::upper_bound(keys_.begin(), keys_.end(), time,
                                      [](float wanted, const Key& key) { return wanted < key.time; });
  return right == keys_.end() ? keys_.back().value : between(*(right - 1), *right, time);
}

bool Sampler::glidesFrom(const Key& key) const {
  return key.interp != Interp::Step && (laneCount(kind_) > 0 || (numeric_ && isInteger(kind_)));
}

KeyValue Sampler::between(const Key& left, const Key& right, float time) const {
  KeyValue value = left.value;
  if (left.interp == Interp::Step) {
    return value;
  }
  const float part = (time - left.time) / (right.time - left.time);
  if (hasCurves(kind_)) {
    for (unsigned lane = 0; lane < laneCount(kind_); ++lane) {
      const float start = left.value.lanes[lane];
      value.lanes[lane] = left.interp == Interp::Linear ? start + (right.value.lanes[lane] - start) * part
                                                        : hermite(left, right, lane, part);
    }
  } else if (kind_ == TrackKind::Quat) {
    value.lanes = slerp(left.value.lanes, right.value.lanes, part);
  } else if (numeric_ && isInteger(kind_)) {
    value.integer = roundedBetween(left.value.integer, right.value.integer, part);
  }
  return value;
}

} // namespace aetext::language
