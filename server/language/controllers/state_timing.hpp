#pragma once

// What bounds the time in which a state takes a press.

#include "language/controllers/controller.hpp"

namespace aetext::language {

/// The transition that leaves the state first whatever the params are; null if each has a cond or no
/// exitTime.
inline const Transition* firstSureExit(const Controller& controller, Index state) {
  const Transition* exit = nullptr;
  for (const Index index : controller.outgoing.of(state)) {
    const Transition& transition = controller.transitions[index];
    if (transition.conds.empty() && transition.sound && transition.exitTime &&
        (exit == nullptr || transition.exitTime < exit->exitTime)) {
      exit = &transition;
    }
  }
  return exit;
}

/// Null if no transition blends into the state.
inline const Transition* longestBlendInto(const Controller& controller, Index state) {
  const Transition* blend = nullptr;
  for (const Index index : controller.incoming.of(state)) {
    const Transition& transition = controller.transitions[index];
    if (isPredictable(transition) && transition.blends() &&
        (blend == nullptr || transition.duration > blend->duration)) {
      blend = &transition;
    }
  }
  return blend;
}

} // namespace aetext::language
