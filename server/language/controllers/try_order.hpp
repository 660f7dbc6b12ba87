#pragma once

// The order in which the engine tries the ways out of a state: the `any` transitions, then the state's own,
// each in file order. The first that can fire wins.

#include "language/controllers/controller.hpp"

#include <algorithm>
#include <span>
#include <vector>

namespace aetext::language {

/// Calls `visit` with the index of each transition that is tried in `state`, until it returns false.
/// `fromAny` is those of the `any` transitions that matter to the caller. `anyState` has no others.
template <typename Visit>
void forEachTried(const Controller& controller, std::span<const Index> fromAny, Index state, Visit visit) {
  const std::span<const Index> own =
      state < controller.states.size() ? controller.outgoing.of(state) : std::span<const Index>();
  for (const std::span<const Index> indices : {fromAny, own}) {
    for (const Index index : indices) {
      if (!visit(index)) {
        return;
      }
    }
  }
}

template <typename Visit>
void forEachTried(const Controller& controller, Index state, Visit visit) {
  forEachTried(controller, controller.anyTransitions, state, visit);
}

/// An `any` transition has its turn in its own target too, but never fires there.
inline bool isPassedOver(const Transition& transition, Index state) {
  return transition.from == anyState && transition.to == state;
}

/// The transitions that may leave `state`, in their order.
inline std::vector<Index> waysOutOf(const Controller& controller, Index state) {
  std::vector<Index> ways;
  forEachTried(controller, state, [&](Index index) {
    if (!isPassedOver(controller.transitions[index], state)) {
      ways.push_back(index);
    }
    return true;
  });
  return ways;
}

/// How many transitions are tried before this one, whose source must be known.
inline std::size_t countTriedBefore(const Controller& controller, Index transition) {
  const auto placeIn = [&](std::span<const Index> indices) {
    return static_cast<std::size_t>(std::ranges::lower_bound(indices, transition) - indices.begin());
  };
  const Index from = controller.transitions[transition].from;
  if (from == anyState) {
    return placeIn(controller.anyTransitions);
  }
  return controller.anyTransitions.size() + placeIn(controller.outgoing.of(from));
}

} // namespace aetext::language
