#pragma once

// A controller's graph with a review drawn into it.

#include "features/review/review.hpp"
#include "features/views/graph.hpp"

namespace aetext::features {

/// A place in `Graph::nodes` or in `Graph::edges`, or neither.
struct GraphPart {
  language::Index node = language::noIndex;
  language::Index edge = language::noIndex;
};

struct ChangedGraph {
  /// The new version's, with the removed states and transitions behind all others. A marked transition is no
  /// part of a shared move.
  Graph graph;
  /// What each of the review's differences is about.
  std::vector<GraphPart> parts;
};

/// Both must be controllers, and `review` must be theirs.
ChangedGraph changedGraphOf(const language::Document& before, const language::Document& after,
                            const Review& review);

/// Only what is marked, and the states at the ends of such arrows. Each name and label tells its mark.
Graph markedPartOf(const Graph& graph);

} // namespace aetext::features
