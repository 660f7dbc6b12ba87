#include "language/simulation/checks/routes.hpp"

#include "language/controllers/try_order.hpp"

#include <algorithm>

namespace aetext::language {

RoutesOut::RoutesOut(const Controller& controller, Pilot& pilot, WorkBudget& budget,
                     std::span<const Index> starts)
    : controller_(controller), pilot_(pilot), budget_(budget), reached_(controller.states.size()),
      cameBy_(controller.states.size()) {
  std::vector<Index> queue;
  // What a player can do comes before what a script can.
  for (const Index start : starts) {
    queue.assign(reached_[start] ? 0 : 1, start);
    reached_[start] = true;
    for (std::size_t next = 0; next < queue.size(); ++next) { // NOLINT(modernize-loop-convert): it grows.
      const Index state = queue[next];
      forEachTried(controller, state, [&](Index way) {
        if (const Index target = controller.transitions[way].to;
            !reached_[target] && pilot.canTake(state, way)) {
          reached_[target] = true;
          cameBy_[target] = {state, way};
          queue.push_back(target);
        }
        return budget.spend(1);
      });
    }
  }
}

Hop RoutesOut::lastHopTo(Index state) const {
  Hop best = cameBy_[state];
  for (const Index way : controller_.incoming.of(state)) {
    if (best.way == noIndex || !controller_.transitions[best.way].blends() || !budget_.spend(1)) {
      break;
    }
    const Transition& transition = controller_.transitions[way];
    const Index from = transition.from == anyState ? cameBy_[state].state : transition.from;
    if (transition.duration < controller_.transitions[best.way].duration && reached_[from] &&
        pilot_.canTake(from, way)) {
      best = {from, way};
    }
  }
  return best;
}

std::vector<Hop> RoutesOut::hopsTo(Index state) const {
  std::vector<Hop> hops;
  for (Hop hop = lastHopTo(state); hop.way != noIndex; hop = cameBy_[hop.state]) {
    hops.push_back(hop);
  }
  budget_.spend(hops.size());
  std::ranges::reverse(hops);
  return hops;
}

std::vector<Index> routesToEntry(const Controller& controller, Pilot& pilot, WorkBudget& budget,
                                 std::vector<bool> open) {
  std::vector<Index> ways(controller.states.size(), noIndex);
  std::vector<Index> queue(open[controller.entry] ? 1 : 0, controller.entry);
  open[controller.entry] = false;
  for (std::size_t next = 0; next < queue.size(); ++next) { // NOLINT(modernize-loop-convert): it grows.
    for (const Index way : controller.incoming.of(queue[next])) {
      const Index from = controller.transitions[way].from;
      const Index end = from == anyState ? static_cast<Index>(ways.size()) : from + 1;
      for (Index state = from == anyState ? 0 : from; state < end && budget.spend(1); ++state) {
        if (open[state] && pilot.canTake(state, way)) {
          open[state] = false;
          ways[state] = way;
          queue.push_back(state);
        }
      }
    }
  }
  return ways;
}

} // namespace aetext::language
