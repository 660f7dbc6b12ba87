#include "language/simulation/pilot.hpp"

#include "language/controllers/state_timing.hpp"
#include "language/controllers/try_order.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace aetext::language {
namespace {

constexpr std::size_t stepsPerJudgement = 16;
constexpr std::size_t stepsPerTick = 16;

/// How many ticks must pass before the one in which `way` may fire.
double ticksToWait(const Simulation& simulation, const Transition& way, double wanted) {
  const Playhead& playhead = simulation.playhead();
  const float speed = simulation.controller().states[playhead.state].speed;
  if (speed == 0) {
    return 0;
  }
  const double length = simulation.rig().lengthOf(simulation.controller(), playhead.state);
  if (way.exitTime && speed > 0) {
    wanted = std::max(wanted, ticksToReach(*way.exitTime * length, speed));
  }
  return wanted - std::round(playhead.time / speed / secondsPerTick) - 1;
}

/// A script's float has 32 bits, so the least double above a limit would be rounded back to it.
float nearestFloatIn(const ParamRegion& region, Index param, double value) {
  constexpr float largest = std::numeric_limits<float>::max();
  const float rounded = toFloat32(value);
  for (const float nearby : {rounded, std::nextafter(rounded, largest), std::nextafter(rounded, -largest)}) {
    if (region.valueNear(param, nearby) == nearby) {
      return nearby;
    }
  }
  return rounded;
}

} // namespace

double ticksToReach(double time, float speed) {
  return std::ceil(time / (static_cast<double>(secondsPerTick) * std::abs(speed)));
}

Pilot::Pilot(const Controller& controller, WorkBudget& budget)
    : controller_(controller), budget_(budget), guards_(controller), rivals_(controller, guards_) {}

bool Pilot::canTake(Index state, Index way) {
  const Transition& transition = controller_.transitions[way];
  const Clock clock = clockOf(controller_.states[state]);
  // The rivals are only those tried earlier, but an exit that is ready sooner wins wherever it stands.
  const Transition* exit =
      transition.exitTime && clock == Clock::Forwards ? firstSureExit(controller_, state) : nullptr;
  if (exit != nullptr && exit->exitTime < transition.exitTime) {
    return false;
  }
  return isPredictable(transition) && !isPassedOver(transition, state) &&
         canReachExitTime(clock, transition) && startFrom(state, way) && hasEscape();
}

/// Narrows the region to the conds of `way`, and lists the rivals that it must escape in any case. With
/// `noIndex` for it, there are neither.
bool Pilot::startFrom(Index state, Index way) {
  rivals_.budget() = budget_;
  rivals_.region().undo(0);
  rivals_.list().clear();
  const bool possible = way == noIndex || rivals_.require(controller_.transitions[way]);
  if (possible && way != noIndex) {
    rivals_.gatherBefore(way, state, clockOf(controller_.states[state]));
  }
  budget_ = rivals_.budget();
  return possible;
}

bool Pilot::hasEscape() {
  rivals_.budget() = budget_;
  const bool found = rivals_.judge() == Rivals::Verdict::CanFire;
  budget_ = rivals_.budget();
  return budget_.spend(stepsPerJudgement) && found;
}

/// Adds to the rivals the ways out of `state`, up to `before`, that params can hold back.
void Pilot::avoid(Index state, Index before, bool alsoTimed) {
  forEachTried(controller_, state, [&](Index index) {
    const Transition& rival = controller_.transitions[index];
    if (index != before && isPredictable(rival) && !isPassedOver(rival, state) && !rival.conds.empty() &&
        (alsoTimed || rival.exitTime.value_or(0) <= 0) && rivals_.mayHold(index)) {
      rivals_.list().push_back(index);
    }
    return budget_.spend(1) && index != before;
  });
}

/// As near to the defaults as the region allows, so that no trigger is pressed without need.
Pilot::Inputs Pilot::inputsInRegion(bool narrowed) {
  if (narrowed) {
    rivals_.narrowToEscape();
  }
  Inputs inputs(controller_.runtimeParamCount());
  for (Index param = 0; param < inputs.size(); ++param) {
    const double nearby = rivals_.region().valueNear(param, controller_.params[param].initial);
    const bool isFloat = controller_.params[param].kind == ParamKind::Float;
    inputs[param] = isFloat ? nearestFloatIn(rivals_.region(), param, nearby) : nearby;
  }
  return inputs;
}

/// At best they also beat the rivals that are ready later, and do not carry the machine on from the target.
Pilot::Inputs Pilot::inputsToTake(Index state, Index way) {
  const Transition& transition = controller_.transitions[way];
  for (const bool keepsTarget : {true, false}) {
    startFrom(state, way);
    avoid(state, way, true);
    if (keepsTarget && !transition.blends()) {
      const std::size_t before = rivals_.list().size();
      avoid(transition.to, noIndex, controller_.states[transition.to].clip.isNone());
      // The triggers that `way` needs are used up by then.
      const auto onTrigger = [&](Index index) { return controller_.transitions[index].onTrigger; };
      std::vector<Index>& list = rivals_.list();
      list.erase(std::remove_if(list.begin() + static_cast<std::ptrdiff_t>(before), list.end(), onTrigger),
                 list.end());
    }
    if (hasEscape()) {
      return inputsInRegion(true);
    }
  }
  startFrom(state, way);
  return inputsInRegion(hasEscape());
}

Pilot::Inputs Pilot::inputsToStay(Index state) {
  for (const bool alsoTimed : {true, false}) {
    startFrom(state, noIndex);
    avoid(state, noIndex, alsoTimed);
    if (hasEscape()) {
      return inputsInRegion(true);
    }
  }
  return inputsInRegion(false);
}

Tick Pilot::tickWith(Simulation& simulation, const Inputs& inputs, float seconds) {
  const Index state = simulation.playhead().state;
  const RigClip* clip = simulation.clipOf(state);
  budget_.spend(stepsPerTick + controller_.anyTransitions.size() + controller_.outgoing.of(state).size() +
                simulation.values().size() + (clip != nullptr ? clip->events.size() : 0));
  for (Index param = 0; param < inputs.size(); ++param) {
    // The region holds only values that suit their params.
    static_cast<void>(simulation.set(param, inputs[param]));
  }
  return simulation.tick(seconds);
}

Tick Pilot::take(Simulation& simulation, Index way, double ticks) {
  const Index state = simulation.playhead().state;
  const Transition& transition = controller_.transitions[way];
  std::optional<Inputs> staying;
  while (!budget_.exhausted()) {
    const std::optional<Blend>& blend = simulation.playhead().blend;
    const bool blendHolds = blend && !transition.interrupt && blend->time + secondsPerTick < blend->duration;
    const double waiting = ticksToWait(simulation, transition, ticks);
    if (waiting < 1 && !blendHolds) {
      return tickWith(simulation, inputsToTake(state, way));
    }
    if (!staying) {
      staying = inputsToStay(state);
    }
    // Outside a blend, only the last tick of a wait leaves a trace. A power of two of ticks adds up exactly.
    constexpr double longestLeap = 0x1p40;
    const int doublings = blend || waiting < 2 ? 0 : std::ilogb(std::min(waiting - 1, longestLeap));
    if (Tick tick = tickWith(simulation, *staying, std::ldexp(secondsPerTick, doublings));
        !tick.firings.empty()) {
      // A leap hides when the state was left, and so what it wrote last.
      return doublings == 0 ? tick : Tick();
    }
  }
  return {};
}

Tick Pilot::finishBlend(Simulation& simulation) {
  Tick tick;
  const Inputs staying = simulation.playhead().blend ? inputsToStay(simulation.playhead().state) : Inputs();
  while (simulation.playhead().blend && tick.firings.empty() && !budget_.exhausted()) {
    tick = tickWith(simulation, staying);
  }
  return tick;
}

} // namespace aetext::language
