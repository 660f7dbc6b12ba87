#include "language/proofs/search_space.hpp"

#include "language/controllers/try_order.hpp"
#include "language/simulation/simulation.hpp"

#include <utility>

namespace aetext::language {

SearchSpace::SearchSpace(const Controller& controller, const Rig& rig, std::size_t steps,
                         CancelCheck isCancelled)
    : controller_(controller), guards_(controller), budget_(steps), isCancelled_(std::move(isCancelled)) {
  clipLengths_.reserve(controller.states.size());
  for (Index state = 0; state < controller.states.size(); ++state) {
    clipLengths_.push_back(rig.lengthOf(controller, state));
  }
  for (Index param = 0; param < controller.runtimeParamCount(); ++param) {
    triggers_ |= controller.params[param].kind == ParamKind::Trigger ? bitOf(param) : 0;
  }
}

bool SearchSpace::spend(std::size_t steps) {
  if (isCancelled_()) {
    budget_.useUp();
  }
  return budget_.spend(steps);
}

bool SearchSpace::isReady(const Playhead& playhead, Index transition) const {
  const Transition& way = controller_.transitions[transition];
  return isPredictable(way) && !isPassedOver(way, playhead.state) && !playhead.isHeldByBlend(way) &&
         playhead.hasReachedExitTime(way, clipLengths_[playhead.state]);
}

Phase SearchSpace::firstPhase(Index state, float blendSeconds, std::uint32_t tick) const {
  Phase phase{{state}, tick};
  if (blendSeconds > 0) {
    phase.playhead.blend = Blend{.duration = blendSeconds};
  }
  phase.playhead.advance(controller_, secondsPerTick);
  return phase;
}

/// The transition whose exitTime the state's time crosses first: upwards, or downwards if it runs backwards.
const Transition* SearchSpace::nextExitTime(const Playhead& playhead) const {
  const float speed = controller_.states[playhead.state].speed;
  const float length = clipLengths_[playhead.state];
  const Transition* next = nullptr;
  if (speed == 0 || length <= 0) {
    return next;
  }
  forEachTried(controller_, playhead.state, [&](Index index) {
    const Transition& way = controller_.transitions[index];
    const bool liesAhead = way.exitTime && playhead.hasReachedExitTime(way, length) == (speed < 0);
    if (liesAhead && (next == nullptr || (*way.exitTime < *next->exitTime) == (speed > 0))) {
      next = &way;
    }
    return true;
  });
  return next;
}

std::optional<Phase> SearchSpace::nextPhase(Phase phase) {
  Playhead& playhead = phase.playhead;
  const Transition* timed = nextExitTime(playhead);
  if (timed == nullptr && !playhead.blend) {
    return std::nullopt;
  }
  const auto readiness = [&] {
    const bool reached =
        timed != nullptr && playhead.hasReachedExitTime(*timed, clipLengths_[playhead.state]);
    return std::pair(reached, playhead.blend.has_value());
  };
  // Times are summed tick by tick, as the engine does. A division would round otherwise, and be a tick off.
  const std::pair before = readiness();
  while (readiness() == before) {
    hasCutRuns_ = hasCutRuns_ || phase.tick >= longestRun;
    if (phase.tick >= longestRun || !budget_.spend(1)) {
      return std::nullopt;
    }
    playhead.advance(controller_, secondsPerTick);
    ++phase.tick;
  }
  return phase;
}

} // namespace aetext::language
