#pragma once

#include "language/controllers/controller.hpp"

namespace aetext::language {

/// A directed graph on the nodes 0, 1, 2…, built one node at a time.
class Digraph {
public:
  /// The edges added next leave this node.
  void addNode() { starts_.push_back(starts_.back()); }
  void addEdge(Index target) {
    targets_.push_back(target);
    ++starts_.back();
  }

  /// The largest groups of two or more nodes that can all reach each other. Each is sorted, and they are in
  /// the order of their first nodes.
  std::vector<std::vector<Index>> cyclicGroups() const;

  /// For each node, whether it is one of `starts`, or edges lead to it from one.
  std::vector<bool> reachedFrom(std::vector<Index> starts) const;

private:
  std::vector<Index> starts_{0};
  std::vector<Index> targets_;
};

/// A node for each state, and an edge for each transition between two states.
Digraph waysBetweenStates(const Controller& controller);

} // namespace aetext::language
