#include "language/simulation/checks/stuck_values.hpp"

#include "language/controllers/state_timing.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace aetext::language {
namespace {

constexpr std::size_t stepsForStuckValues = 3'000'000;
constexpr std::size_t stepsPerSample = 4;

/// The times of a state at which its track is at a key or midway between two, in order, for three plays from
/// the one that `from` lies in. They count up even if the state's time falls.
template <typename Visit>
void forEachTellingTime(const Sampler& sampler, double length, LoopMode loop, float speed, double from,
                        Visit visit) {
  const std::vector<Key>& keys = sampler.keys();
  const std::size_t lastHalf = 2 * (keys.size() - 1);
  const double firstPlay = std::floor(from / length);
  for (const double play : {firstPlay, firstPlay + 1, firstPlay + 2}) {
    const bool runsBack = loop == LoopMode::PingPong ? std::fmod(play, 2) != 0 : speed < 0;
    for (std::size_t count = 0; count <= lastHalf; ++count) {
      const std::size_t half = runsBack ? lastHalf - count : count;
      const double time = (keys[half / 2].time + keys[(half + 1) / 2].time) / 2;
      if (!visit(play * length + (runsBack ? length - time : time))) {
        return;
      }
    }
  }
}

void noteEntered(const Tick& tick, std::vector<Index>& way) {
  for (const Firing& firing : tick.firings) {
    way.push_back(firing.to);
  }
}

} // namespace

StuckValueSearch::StuckValueSearch(const Controller& controller, std::shared_ptr<const Rig> rig,
                                   std::vector<Index> played)
    : controller_(controller), rig_(std::move(rig)), starts_(std::move(played)), budget_(stepsForStuckValues),
      suspects_(rig_->properties.size()) {
  starts_.insert(starts_.begin(), controller.entry);
  if (!suspects_.empty()) {
    gatherSuspects();
  }
}

void StuckValueSearch::gatherSuspects() {
  clips_.reserve(controller_.states.size());
  for (const State& state : controller_.states) {
    clips_.push_back(rig_->clipOf(state));
  }
  std::vector<bool> entryWrites(suspects_.size());
  if (const RigClip* atEntry = clips_[controller_.entry]) {
    if (!atEntry->complete) {
      return;
    }
    for (const RigTrack& track : atEntry->tracks) {
      entryWrites[track.property] = true;
    }
  }
  for (Index state = 0; state < clips_.size(); ++state) {
    const RigClip* clip = clips_[state];
    if (clip == nullptr || !clip->complete || !budget_.spend(clip->tracks.size())) {
      continue;
    }
    for (const RigTrack& track : clip->tracks) {
      if (!entryWrites[track.property] &&
          rests_.try_emplace(&track, rig_->properties[track.property], track).first->second.canBeLeftOff()) {
        suspects_[track.property].push_back({state, &track});
      }
    }
  }
}

std::vector<StuckValue> StuckValueSearch::findAll() {
  std::vector<StuckValue> found;
  for (Index property = 0; property < suspects_.size() && !gaveUp(); ++property) {
    if (std::optional<StuckValue> stuck = find(property, {})) {
      found.push_back(std::move(*stuck));
    }
  }
  return found;
}

/// A clip that is not wholly known may write anything.
std::vector<bool> StuckValueSearch::statesThatKeep(Index property, std::span<const AssetId> mended) {
  std::vector<bool> keeps(clips_.size());
  for (Index state = 0; state < clips_.size(); ++state) {
    const RigClip* clip = clips_[state];
    keeps[state] = clip == nullptr || (clip->complete && clip->trackOf(property) == nullptr &&
                                       std::ranges::count(mended, controller_.states[state].clip) == 0);
    budget_.spend(1 + (mended.size() + (clip != nullptr ? clip->tracks.size() : 0)) / stepsPerSample);
  }
  return keeps;
}

std::optional<StuckValue> StuckValueSearch::find(Index property, std::span<const AssetId> mended) {
  if (suspects_[property].empty()) {
    return std::nullopt;
  }
  if (!pilot_) {
    pilot_.emplace(controller_, budget_);
  }
  std::vector<bool> keeps = statesThatKeep(property, mended);
  if (!keeps[controller_.entry]) {
    return std::nullopt;
  }
  const std::vector<Index> waysHome = routesToEntry(controller_, *pilot_, budget_, std::move(keeps));
  // A state's own transitions come first, since they are what a player meets most.
  for (const bool isOwn : {true, false}) {
    for (const auto& [state, track] : suspects_[property]) {
      if (gaveUp()) {
        return std::nullopt;
      }
      const RestValues& rest = rests_.at(track);
      for (const Index way : isOwn ? controller_.outgoing.of(state) : std::span(controller_.anyTransitions)) {
        const Index target = controller_.transitions[way].to;
        const bool leadsHome = target == controller_.entry || waysHome[target] != noIndex;
        if (!budget_.spend(1) || !leadsHome || !isReached(state) || !pilot_->canTake(state, way)) {
          continue;
        }
        for (const double ticks : ticksToCut({state, way}, *track, rest)) {
          if (auto stuck = play(property, {state, way}, ticks, rest, waysHome)) {
            return stuck;
          }
        }
      }
    }
  }
  return std::nullopt;
}

bool StuckValueSearch::isReached(Index state) {
  if (!routes_) {
    routes_.emplace(controller_, *pilot_, budget_, starts_);
  }
  return routes_->reaches(state);
}

/// Ticks of the state in which to leave it, so that the tick before has written a value off rest.
std::vector<double> StuckValueSearch::ticksToCut(Hop cut, const RigTrack& track, const RestValues& rest) {
  const State& state = controller_.states[cut.state];
  const double length = clips_[cut.state]->length;
  const Index wayIn = routes_->lastHopTo(cut.state).way;
  const auto firstTickOf = [&](const Transition& transition) {
    const float blendIn =
        wayIn == noIndex || transition.interrupt ? 0 : controller_.transitions[wayIn].duration;
    const double exit =
        state.speed > 0 ? ticksToReach(transition.exitTime.value_or(0) * length, state.speed) : 0;
    return std::max({1.0, exit, ticksToReach(blendIn, 1)});
  };
  const Transition* sureExit = state.speed > 0 ? firstSureExit(controller_, cut.state) : nullptr;
  const double first = firstTickOf(controller_.transitions[cut.way]);
  const double last = sureExit != nullptr ? firstTickOf(*sureExit) : std::numeric_limits<double>::max();
  const double step = static_cast<double>(secondsPerTick) * state.speed;
  const LoopMode loop = rig_->loopOf(state);

  const auto leavesOff = [&](double ticks) {
    const double time = (ticks - 1) * step;
    const bool isReturning = loop == LoopMode::PingPong && std::fmod(std::floor(time / length), 2) != 0;
    return ticks >= first && ticks <= last && budget_.spend(stepsPerSample) &&
           !rest.nearlyHolds(clipTime(time, static_cast<float>(length), loop),
                             toFloat32(isReturning ? -step : step));
  };
  std::vector<double> found;
  const auto tryTick = [&](double ticks) {
    if (std::ranges::count(found, ticks) == 0 && leavesOff(ticks)) {
      found.push_back(ticks);
    }
  };
  if (first < last && state.speed != 0) {
    forEachTellingTime(track.sampler, length, loop, state.speed, (first - 1) * std::abs(step),
                       [&](double time) {
                         tryTick(ticksToReach(time, state.speed) + 1);
                         return found.empty() && budget_.spend(1);
                       });
  }
  // Later on, another transition may be ready, and win.
  tryTick(first);
  if (sureExit != nullptr) {
    tryTick(last);
  }
  return found;
}

/// A run that has just entered the state. Empty if the machine would not follow the route.
std::optional<Simulation> StuckValueSearch::playTo(Index state, std::vector<Index>& way) {
  const std::vector<Hop> hops = routes_->hopsTo(state);
  const Index start = hops.empty() ? state : hops.front().state;
  budget_.spend(rig_->properties.size() + controller_.params.size());
  Simulation simulation(controller_, rig_, {{start}});
  way = {start};
  for (auto hop = hops.begin(); hop != hops.end();) {
    const Tick tick = pilot_->take(simulation, hop->way);
    noteEntered(tick, way);
    // The same params may carry the machine further along the route in one tick.
    hop = std::ranges::find(hop + 1, hops.end(), simulation.playhead().state, &Hop::state);
    if (tick.firings.empty()) {
      return std::nullopt;
    }
  }
  return simulation.playhead().state == state ? std::optional(std::move(simulation)) : std::nullopt;
}

std::optional<StuckValue> StuckValueSearch::play(Index property, Hop cut, double ticks,
                                                 const RestValues& rest, std::span<const Index> waysHome) {
  StuckValue stuck{property, cut, ticks * secondsPerTick};
  // A script's `Play` writes nothing before the state's time has moved.
  const bool needsFirstWrite = routes_->lastHopTo(cut.state).way == noIndex;
  std::optional<Simulation> simulation = playTo(cut.state, stuck.way);
  if (!simulation) {
    return std::nullopt;
  }
  Tick tick = pilot_->take(*simulation, cut.way, needsFirstWrite ? std::max(ticks, 2.0) : ticks);
  if (tick.firings.empty() || tick.firings.front().transition != cut.way) {
    return std::nullopt;
  }
  while (!tick.firings.empty() && stuck.wayBack.size() <= controller_.states.size()) {
    noteEntered(tick, stuck.way);
    const Index state = stuck.wayBack.emplace_back(simulation->playhead().state);
    if (state != controller_.entry && waysHome[state] == noIndex) {
      return std::nullopt;
    }
    // Each blend runs its course, so that the value is the cut's doing and no blend's.
    Simulation settled = *simulation;
    if (pilot_->finishBlend(settled).firings.empty()) {
      *simulation = std::move(settled);
    }
    tick = state == controller_.entry ? Tick() : pilot_->take(*simulation, waysHome[state]);
  }
  // An entry may be left before the blend into it is over. What counts then is where that blend is going.
  const Moment end = simulation->moment();
  const std::optional<KeyValue>& value = (end.playhead.blend ? end.beforeBlend : end.values)[property];
  if (stuck.wayBack.back() != controller_.entry || gaveUp() || !value || rest.holds(*value)) {
    return std::nullopt;
  }
  stuck.value = *value;
  stuck.rest = rest.usual();
  return stuck;
}

std::vector<AssetId> StuckValueSearch::clipsToMendOn(const StuckValue& stuck,
                                                     std::span<const AssetId> mended) const {
  std::vector<AssetId> clips;
  for (const Index state : stuck.wayBack) {
    if (const AssetId clip = controller_.states[state].clip;
        !clip.isNone() && std::ranges::count(mended, clip) == 0) {
      clips.push_back(clip);
    }
  }
  return clips;
}

/// Some clip on each way back must get the key, so trying each clip of one way misses no answer.
bool StuckValueSearch::settlesWithin(std::size_t count, Index property, std::vector<AssetId>& mended) {
  const std::optional<StuckValue> stuck = find(property, mended);
  if (!stuck || mended.size() == count) {
    return !stuck && !gaveUp();
  }
  const std::vector<AssetId> clips = clipsToMendOn(*stuck, mended);
  for (auto clip = clips.rbegin(); clip != clips.rend() && !gaveUp(); ++clip) {
    mended.push_back(*clip);
    if (settlesWithin(count, property, mended)) {
      return true;
    }
    mended.pop_back();
  }
  return false;
}

std::vector<AssetId> StuckValueSearch::fewestClipsToSettle(Index property) {
  const AssetId atEntry = controller_.states[controller_.entry].clip;
  if (!atEntry.isNone()) {
    return {atEntry};
  }
  std::vector<AssetId> enough = nextClipsToSettle(property);
  for (std::size_t count = 1; count < enough.size() && !gaveUp(); ++count) {
    if (std::vector<AssetId> mended; settlesWithin(count, property, mended)) {
      return mended;
    }
  }
  return enough;
}

std::vector<AssetId> StuckValueSearch::nextClipsToSettle(Index property) {
  std::vector<AssetId> mended;
  while (const std::optional<StuckValue> stuck = find(property, mended)) {
    const std::vector<AssetId> clips = clipsToMendOn(*stuck, mended);
    if (clips.empty()) {
      return {};
    }
    mended.push_back(clips.front());
  }
  return gaveUp() ? std::vector<AssetId>() : mended;
}

} // namespace aetext::language
