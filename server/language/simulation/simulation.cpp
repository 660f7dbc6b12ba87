#include "language/simulation/simulation.hpp"

#include "language/clips/easing.hpp"

#include <algorithm>

namespace aetext::language {
namespace {

Values filledFromScene(Values values, const Rig& rig) {
  values.resize(rig.properties.size());
  for (std::size_t index = 0; index < values.size(); ++index) {
    if (const std::optional<SceneValue>& scene = rig.properties[index].scene; scene && !values[index]) {
      values[index] = scene->value;
    }
  }
  return values;
}

Machine::ClipLengths clipLengthsIn(const Controller& controller, const Rig& rig) {
  return [&controller, &rig](Index state) { return rig.lengthOf(controller, state); };
}

} // namespace

Simulation::Simulation(const Controller& controller, std::shared_ptr<const Rig> rig, Moment start)
    : controller_(&controller), rig_(std::move(rig)),
      machine_(controller, clipLengthsIn(controller, *rig_), start.playhead),
      values_(filledFromScene(std::move(start.values), *rig_)),
      beforeBlend_(filledFromScene(std::move(start.beforeBlend), *rig_)) {}

std::optional<std::string> Simulation::set(Index param, GivenValue given) {
  std::optional<std::string> refusal = whyUnsuited(*controller_, param, given);
  if (!refusal) {
    machine_.set(param, numberOf(given));
  }
  return refusal;
}

SimulatedTick Simulation::tick(float seconds) {
  SimulatedTick result{machine_.tick(seconds)};
  const Playhead& now = playhead();
  if (now.state == noIndex) {
    return result;
  }
  const bool entered = !result.firings.empty();
  fireEvents(now.state, {result.timeBefore, now.time, entered}, true, seconds, result);
  if (!now.blend) {
    writeTracks(now.state, now.time, values_);
    return result;
  }
  if (const Index outgoing = now.blend->outgoing(); outgoing != noIndex) {
    fireEvents(outgoing, {result.fromTimeBefore, now.blend->fromTime}, false, seconds, result);
  }
  if (entered) {
    beforeBlend_ = values_;
  }
  writeBlend(*now.blend);
  return result;
}

const RigClip* Simulation::clipOf(Index state) const {
  return state == noIndex ? nullptr : rig_->clipOf(controller_->states[state]);
}

float Simulation::clipTimeOf(Index state, double time) const {
  return clipTime(time, rig_->lengthOf(*controller_, state), rig_->loopOf(controller_->states[state]));
}

void Simulation::writeTracks(Index state, double time, Values& values) const {
  const RigClip* clip = clipOf(state);
  if (clip == nullptr) {
    return;
  }
  const float timeInClip = clipTimeOf(state, time);
  for (const RigTrack& track : clip->tracks) {
    values[track.property] = track.sampler.at(timeInClip);
  }
}

void Simulation::writeBlend(const Blend& blend) {
  Values outgoing = beforeBlend_;
  writeTracks(blend.outgoing(), blend.fromTime, outgoing);
  values_ = beforeBlend_;
  writeTracks(playhead().state, playhead().time, values_);
  const float weight = machine_.weight();
  for (std::size_t index = 0; index < values_.size(); ++index) {
    std::optional<KeyValue>& value = values_[index];
    if (value && outgoing[index]) {
      value = mix(rig_->properties[index].kind, *outgoing[index], *value, weight);
    } else if (weight < dominantWeight) {
      value = outgoing[index];
    }
  }
}

void Simulation::fireEvents(Index state, const Stretch& stretch, bool isIncoming, float seconds,
                            SimulatedTick& tick) const {
  const State& owner = controller_->states[state];
  const RigClip* clip = rig_->clipOf(owner);
  if (clip == nullptr) {
    return;
  }
  const auto isHeard = [&](const EventPass& pass) {
    const std::optional<Blend>& blend = playhead().blend;
    const BlendEvents rule = controller_->states[playhead().state].events;
    if (!blend || rule == BlendEvents::Both) {
      return true;
    }
    if (rule == BlendEvents::Incoming) {
      return isIncoming;
    }
    const float before = std::max(blend->time - seconds, 0.0F);
    const float time = before + pass.share * (blend->time - before);
    return (ease(controller_->ease, time / blend->duration) >= dominantWeight) == isIncoming;
  };
  const float length = rig_->lengthOf(*controller_, state);
  for (const EventPass& pass : eventsPassed(clip->events, length, rig_->loopOf(owner), stretch)) {
    (isHeard(pass) ? tick.events : tick.muted).push_back({state, pass.event});
  }
}

} // namespace aetext::language
