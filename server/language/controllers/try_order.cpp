#include "language/controllers/try_order.hpp"

#include <algorithm>

namespace aetext::language {

std::vector<Index> waysOutOf(const Controller& controller, Index state) {
  std::vector<Index> ways;
  forEachTried(controller, state, [&](Index index) {
    if (!isPassedOver(controller.transitions[index], state)) {
      ways.push_back(index);
    }
    return true;
  });
  return ways;
}

std::size_t countTriedBefore(const Controller& controller, Index transition) {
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
