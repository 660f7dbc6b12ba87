#include "language/simulation/rig.hpp"

#include <algorithm>

namespace aetext::language {

const RigTrack* RigClip::trackOf(Index property) const {
  const auto found = std::ranges::find(tracks, property, &RigTrack::property);
  return found == tracks.end() ? nullptr : &*found;
}

const RigClip* Rig::clipOf(const State& state) const {
  static const RigClip unknown;
  if (state.clip.isNone()) {
    return nullptr;
  }
  const auto found = clips.find(state.clip);
  return found == clips.end() ? &unknown : &found->second;
}

float Rig::lengthOf(const Controller& controller, Index state) const {
  if (const auto given = givenLengths.find(state); given != givenLengths.end()) {
    return given->second;
  }
  const RigClip* clip = clipOf(controller.states[state]);
  return clip != nullptr ? clip->length : 0;
}

LoopMode Rig::loopOf(const State& state) const {
  const RigClip* clip = clipOf(state);
  return state.loop.value_or(clip != nullptr ? clip->loop : LoopMode::Once);
}

Index Rig::findProperty(std::string_view node, std::string_view prop) const {
  const std::string normalNode = normalNodePath(node);
  const PropertyPath path = PropertyPath::parse(prop);
  const auto found = std::ranges::find_if(properties, [&](const Property& property) {
    return property.node == normalNode && property.path.overlaps(path) && property.path.lane == path.lane;
  });
  return found == properties.end() ? noIndex : static_cast<Index>(found - properties.begin());
}

} // namespace aetext::language
