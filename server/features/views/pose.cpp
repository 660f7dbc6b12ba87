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

bool isUsableSize(const language::Lanes& size) {
  return size[0] > 0 && size[1] > 0;
}

/// `usual` is the value that a size is measured against.
void applyToPose(Pose& pose, const language::PropertyPath& path, language::TrackKind kind,
                 const language::KeyValue& value, const language::Lanes& usual) {
  if (!path.component.ends_with("SpriteRenderer")) {
    return;
  }
  const unsigned lanes = language::laneCount(kind);
  if (path.field == "flipX") {
    pose.flipX = value.integer != 0;
  } else if (path.field == "tint" && path.lane && lanes == 1) {
    pose.tint[*path.lane] = value.lanes[0];
  } else if (path.field == "tint" && lanes == 4) {
    pose.tint = value.lanes;
  } else if (path.field == "size" && lanes == 2 && isUsableSize(usual) && value.lanes != language::Lanes{}) {
    pose.stretch = {value.lanes[0] / usual[0], value.lanes[1] / usual[1]};
  }
}

language::Lanes usualValueOf(const language::Simulation& simulation, language::Index property) {
  const std::optional<language::SceneValue>& scene = simulation.rig().properties[property].scene;
  if (scene && isUsableSize(scene->value.lanes)) {
    return scene->value.lanes;
  }
  for (const language::State& state : simulation.controller().states) {
    const language::RigClip* clip = simulation.rig().clipOf(state);
    if (const language::RigTrack* track = clip != nullptr ? clip->trackOf(property) : nullptr) {
      return track->sampler.keys().back().value.lanes;
    }
  }
  return {};
}

} // namespace

std::optional<Pose> poseOf(const language::Simulation& simulation) {
  const std::vector<language::Property>& properties = simulation.rig().properties;
  const language::Values& values = simulation.values();
  std::optional<Pose> pose;
  std::string_view node;
  for (language::Index index = 0; index < properties.size(); ++index) {
    if (properties[index].isSprite && values[index] && (!pose || properties[index].node.empty())) {
      pose = Pose{values[index]->asset};
      node = properties[index].node;
    }
  }
  for (language::Index index = 0; pose && index < properties.size(); ++index) {
    if (const language::Property& property = properties[index]; property.node == node && values[index]) {
      applyToPose(*pose, property.path, property.kind, *values[index], usualValueOf(simulation, index));
    }
  }
  return pose;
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
    if (&track == sprites || language::normalNodePath(track.target) != node) {
      continue;
    }
    if (const language::Sampler sampler(track); !sampler.keys().empty()) {
      applyToPose(pose, language::PropertyPath::parse(track.prop), track.kind, sampler.at(time),
                  sampler.keys().back().value.lanes);
    }
  }
  return pose;
}

} // namespace aetext::features
