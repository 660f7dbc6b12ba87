#include "language/controllers/logic/digraph.hpp"

#include <algorithm>

namespace aetext::language {

// Tarjan's algorithm, with a stack of its own since a chain of states can be very long.
std::vector<std::vector<Index>> Digraph::cyclicGroups() const {
  struct Visit {
    Index node;
    Index nextEdge;
    /// Its place in `open`, from 1.
    Index depth;
  };
  constexpr Index unseen = 0;
  constexpr Index grouped = noIndex;
  const auto nodeCount = static_cast<Index>(starts_.size() - 1);
  // The smallest depth that each node is known to reach.
  std::vector<Index> reaches(nodeCount, unseen);
  std::vector<Index> open;
  std::vector<Visit> path;
  std::vector<std::vector<Index>> groups;

  const auto enter = [&](Index node) {
    open.push_back(node);
    reaches[node] = static_cast<Index>(open.size());
    path.push_back({node, starts_[node], reaches[node]});
  };
  const auto closeGroup = [&](Index depth) {
    const auto first = open.begin() + depth - 1;
    std::for_each(first, open.end(), [&](Index node) { reaches[node] = grouped; });
    if (open.size() > depth) {
      std::sort(first, open.end());
      groups.emplace_back(first, open.end());
    }
    open.erase(first, open.end());
  };

  for (Index root = 0; root < nodeCount; ++root) {
    if (reaches[root] == unseen) {
      enter(root);
    }
    while (!path.empty()) {
      Visit& visit = path.back();
      if (visit.nextEdge == starts_[visit.node + 1]) {
        if (reaches[visit.node] == visit.depth) {
          closeGroup(visit.depth);
        }
        path.pop_back();
      } else if (const Index target = targets_[visit.nextEdge]; reaches[target] == unseen) {
        // The edge is looked at again once its target is done.
        enter(target);
      } else {
        reaches[visit.node] = std::min(reaches[visit.node], reaches[target]);
        ++visit.nextEdge;
      }
    }
  }
  std::sort(groups.begin(), groups.end());
  return groups;
}

std::vector<bool> Digraph::reachedFrom(std::vector<Index> starts) const {
  std::vector<bool> reached(starts_.size() - 1);
  std::vector<Index> pending = std::move(starts);
  for (const Index node : pending) {
    reached[node] = true;
  }
  while (!pending.empty()) {
    const Index node = pending.back();
    pending.pop_back();
    for (Index edge = starts_[node]; edge < starts_[node + 1]; ++edge) {
      if (const Index target = targets_[edge]; !reached[target]) {
        reached[target] = true;
        pending.push_back(target);
      }
    }
  }
  return reached;
}

Digraph waysBetweenStates(const Controller& controller) {
  Digraph graph;
  for (Index state = 0; state < controller.states.size(); ++state) {
    graph.addNode();
    for (const Index index : controller.outgoing.of(state)) {
      if (const Index target = controller.transitions[index].to; target != noIndex) {
        graph.addEdge(target);
      }
    }
  }
  return graph;
}

} // namespace aetext::language
