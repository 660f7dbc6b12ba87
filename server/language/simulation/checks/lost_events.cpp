#include "language/simulation/checks/lost_events.hpp"

#include "language/clips/easing.hpp"
#include "language/controllers/state_timing.hpp"
#include "language/simulation/pilot.hpp"

#include <algorithm>
#include <limits>

namespace aetext::language {
namespace {

/// Sums of 32-bit floats may be off by this much, so nothing is claimed that near to a limit.
constexpr float roundingMargin = 1e-3F;

/// The part of a blend after which the outgoing state never dominates again.
float lastShareOfOutgoing(std::string_view easing) {
  constexpr int samples = 128;
  int count = samples;
  while (count > 1 &&
         ease(easing, static_cast<float>(count - 1) / samples) >= dominantWeight + roundingMargin) {
    --count;
  }
  return static_cast<float>(count) / samples;
}

/// The state's time at which it passes the event for the second time.
double secondPassOf(double time, double length, LoopMode loop) {
  if (loop == LoopMode::Once) {
    return std::numeric_limits<double>::infinity();
  }
  if (loop == LoopMode::Loop) {
    return length + time;
  }
  return time == 0 || time == length ? 2 * length + time : 2 * length - time;
}

class LostEventSearch {
public:
  LostEventSearch(const Controller& controller, const Rig& rig)
      : controller_(controller), rig_(rig), outgoingShare_(lastShareOfOutgoing(controller.ease)),
        runOnThroughAny_(longestRunOn(controller.anyTransitions)) {}

  void search(Index index, bool mayBePlayed, std::vector<LostEvent>& lost) const {
    const State& state = controller_.states[index];
    const RigClip& clip = *rig_.clipOf(state);
    const std::optional<Exit> exit = exitOf(index, clip.length);
    const auto isPastExit = [&](double time) {
      constexpr double sameAsWritten = 1e-6;
      return exit && time >= exit->time * (1 - sameAsWritten) &&
             ticksToReach(time, state.speed) >= exit->tick &&
             (!exit->runOn ||
              time / state.speed > exit->tick * secondsPerTick + *exit->runOn + roundingMargin);
    };
    const bool isAlwaysBlendedInto =
        !mayBePlayed && index != controller_.entry && state.events == BlendEvents::Dominant;
    for (const RigEvent& event : clip.events) {
      if (isPastExit(event.time)) {
        const double lastTime = std::min((exit->tick - 1) * secondsPerTick * state.speed, exit->time);
        lost.push_back({index, &event, exit->transition, false, toFloat32(lastTime)});
        continue;
      }
      const double again = secondPassOf(event.time, clip.length, rig_.loopOf(state));
      if (isAlwaysBlendedInto && (rig_.loopOf(state) == LoopMode::Once || isPastExit(again))) {
        if (const Transition* blend = blendOver(index, event.time)) {
          lost.push_back({index, &event, blend, true});
        }
      }
    }
  }

private:
  /// The latest that a state is left.
  struct Exit {
    const Transition* transition;
    double time;
    double tick;
    /// For how many seconds a blend out of it may still fire its events. Empty if none does at all.
    std::optional<float> runOn;
  };

  std::optional<float> longestRunOn(std::span<const Index> ways) const {
    std::optional<float> longest;
    for (const Index way : ways) {
      const Transition& transition = controller_.transitions[way];
      const BlendEvents rule = controller_.states[transition.to].events;
      if (transition.blends() && rule != BlendEvents::Incoming) {
        const float seconds = transition.duration * (rule == BlendEvents::Both ? 1 : outgoingShare_);
        longest = std::max(longest.value_or(0), seconds);
      }
    }
    return longest;
  }

  std::optional<Exit> exitOf(Index state, double length) const {
    const Transition* exit = firstSureExit(controller_, state);
    // One that skips the whole clip has a hint of its own.
    if (exit == nullptr || *exit->exitTime <= 0) {
      return std::nullopt;
    }
    const double time = *exit->exitTime * length;
    double tick = ticksToReach(time, controller_.states[state].speed);
    if (const Transition* blend = exit->interrupt ? nullptr : longestBlendInto(controller_, state)) {
      tick = std::max(tick, ticksToReach(blend->duration + roundingMargin, 1));
    }
    return Exit{exit, time, tick, std::max(runOnThroughAny_, longestRunOn(controller_.outgoing.of(state)))};
  }

  /// The shortest way into the state, if each is a blend in which it has too little weight at that time.
  const Transition* blendOver(Index state, float time) const {
    const float speed = controller_.states[state].speed;
    // In the tick in which a blend ends, all that the state passes fires.
    const double endOfTick = ticksToReach(time, speed) * secondsPerTick;
    const Transition* shortest = nullptr;
    for (const Index way : controller_.incoming.of(state)) {
      const Transition& transition = controller_.transitions[way];
      if (endOfTick * (1 + roundingMargin) >= transition.duration ||
          ease(controller_.ease, time / speed / transition.duration) >= dominantWeight - roundingMargin) {
        return nullptr;
      }
      shortest = shortest == nullptr || transition.duration < shortest->duration ? &transition : shortest;
    }
    return shortest;
  }

  const Controller& controller_;
  const Rig& rig_;
  float outgoingShare_;
  std::optional<float> runOnThroughAny_;
};

} // namespace

std::vector<LostEvent> findLostEvents(const Controller& controller, const Rig& rig,
                                      const std::vector<bool>& mayBePlayed, WorkBudget& budget) {
  const LostEventSearch search(controller, rig);
  std::vector<LostEvent> lost;
  for (Index state = 0; state < controller.states.size(); ++state) {
    const RigClip* clip = rig.clipOf(controller.states[state]);
    if (clip != nullptr && clip->complete && !clip->events.empty() && controller.states[state].speed > 0 &&
        budget.spend(clip->events.size() * (1 + controller.incoming.of(state).size()))) {
      search.search(state, mayBePlayed[state], lost);
    }
  }
  return lost;
}

} // namespace aetext::language
