#include "language/controllers/checks/instant_loops.hpp"

#include "language/controllers/logic/digraph.hpp"
#include "language/controllers/try_order.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

namespace aetext::language {
namespace {

bool isInstantEdge(const Transition& transition) {
  // One from a state to itself has an error of its own.
  return transition.surelyInstant && transition.from != noIndex && transition.to != noIndex &&
         transition.from != transition.to;
}

class InstantGraph {
public:
  explicit InstantGraph(const Controller& controller) : controller_(controller) {
    // Two targets already make a loop, and more would make the graph quadratic.
    for (const Index index : controller.anyTransitions) {
      const Transition& transition = controller.transitions[index];
      const bool newTarget = fromAny_.empty() || controller.transitions[fromAny_[0]].to != transition.to;
      if (isInstantEdge(transition) && fromAny_.size() < 2 && newTarget) {
        fromAny_.push_back(index);
      }
    }
  }

  /// Calls `visit(transition index, target)`.
  template <typename Visit>
  void forEachEdge(Index state, Visit visit) const {
    forEachTried(controller_, fromAny_, state, [&](Index index) {
      const Transition& transition = controller_.transitions[index];
      if (isInstantEdge(transition) && !isPassedOver(transition, state)) {
        visit(index, transition.to);
      }
      return true;
    });
  }

private:
  const Controller& controller_;
  std::vector<Index> fromAny_;
};

/// The transitions of a shortest loop through the group's first state. Adds all of the group's to `inside`.
std::vector<Index> shortestLoop(const InstantGraph& graph, const std::vector<Index>& group,
                                std::vector<Index>& inside) {
  struct Step {
    Index from;
    Index transition;
  };
  std::unordered_map<Index, Step> arrivals;
  std::vector<Index> queue{group.front()};
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const Index state = queue[next];
    graph.forEachEdge(state, [&](Index transition, Index target) {
      if (!std::binary_search(group.begin(), group.end(), target)) {
        return;
      }
      inside.push_back(transition);
      if (arrivals.try_emplace(target, Step{state, transition}).second && target != group.front()) {
        queue.push_back(target);
      }
    });
  }
  std::vector<Index> loop;
  for (Index state = group.front(); loop.empty() || state != group.front(); state = arrivals.at(state).from) {
    loop.push_back(arrivals.at(state).transition);
  }
  std::reverse(loop.begin(), loop.end());
  return loop;
}

void reportInstantLoop(const CheckContext& context, const std::vector<Index>& loop) {
  const std::vector<Transition>& transitions = context.controller.transitions;
  // The last in the file is most likely the one that closed the loop.
  const Transition& closing = transitions[*std::max_element(loop.begin(), loop.end())];
  Diagnostic& diagnostic = context.addOn(closing, Code::InstantLoop,
                                         fmt::format("These transitions form a loop that never waits: {}. "
                                                     "Give one of them a cond, an exitTime or a duration.",
                                                     context.describeLoop(loop)));
  context.relateTransitions(diagnostic, loop);
  diagnostic.fixes.push_back(settingAttribute(context.blockOf(closing).span(), "exitTime", "1"));
}

} // namespace

void findInstantLoops(Controller& controller) {
  controller.instantLoops.clear();
  if (std::none_of(controller.transitions.begin(), controller.transitions.end(), isInstantEdge)) {
    return;
  }
  const InstantGraph instant(controller);
  Digraph graph;
  for (Index state = 0; state < controller.states.size(); ++state) {
    graph.addNode();
    instant.forEachEdge(state, [&](Index /*transition*/, Index target) { graph.addEdge(target); });
  }
  std::vector<Index> inside;
  for (const std::vector<Index>& group : graph.cyclicGroups()) {
    controller.instantLoops.push_back(shortestLoop(instant, group, inside));
  }
  for (const Index index : inside) {
    controller.transitions[index].sound = false;
  }
}

void checkInstantLoops(const CheckContext& context) {
  for (const std::vector<Index>& loop : context.controller.instantLoops) {
    if (context.findings.wants(Code::InstantLoop)) {
      reportInstantLoop(context, loop);
    }
  }
}

} // namespace aetext::language
