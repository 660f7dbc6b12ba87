#include "features/views/pose.hpp"

#include "language/clips/sampler.hpp"
#include "language/clips/track_paths.hpp"

namespace aetext::features {
namespace {

const language::Track* leadingSpriteTrack(const language::Clip& clip) {
  const language::Track* first = nullptr;
  for (const language::Track& track : clip.tracks) {
    if (!showsSprites(track) || track.keys.empty()) {
      continue;
    }
    if (language::normalNodePath(track.target).empty()) {
      return &track;
    }
    first = first != nullptr ? first : &track;
  }
  return first;
}

void applyToPose(Pose& pose, const language::Track& track, float time) {
  const language::PropertyPath path = language::PropertyPath::parse(track.prop);
  if (!path.component.ends_with("SpriteRenderer")) {
    return;
  }
  const language::Sampler sampler(track);
  if (sampler.keys().empty()) {
    return;
  }
  const language::KeyValue value = sampler.at(time);
  const unsigned lanes = language::laneCount(track.kind);
  if (path.field == "flipX") {
    pose.flipX = value.integer != 0;
  } else if (path.field == "tint" && path.lane && lanes == 1) {
    pose.tint[*path.lane] = value.lanes[0];
  } else if (path.field == "tint" && lanes == 4) {
    pose.tint = value.lanes;
  } else if (path.field == "size" && lanes == 2) {
    const language::Lanes& last = sampler.keys().back().value.lanes;
    if (last[0] > 0 && last[1] > 0) {
      pose.stretch = {value.lanes[0] / last[0], value.lanes[1] / last[1]};
    }
  }
}

} // namespace

bool showsSprites(const language::Track& track) {
  return track.origin == language::TrackOrigin::FrameSprites ||
         (track.kind == language::TrackKind::AssetRef &&
          language::PropertyPath::parse(track.prop).field == "sprite");
}

std::optional<Pose> poseAt(const language::Clip& clip, float time) {
  const language::Track* sprites = leadingSpriteTrack(clip);
  if (sprites == nullptr) {
    return std::nullopt;
  }
  Pose pose;
  pose.sprite = language::Sampler(*sprites).at(time).asset;
  const std::string node = language::normalNodePath(sprites->target);
  for (const language::Track& track : clip.tracks) {
    if (&track != sprites && language::normalNodePath(track.target) == node) {
      applyToPose(pose, track, time);
    }
  }
  return pose;
}

} // namespace aetext::features
