#pragma once

// A controller as boxes and arrows, for the graph view and the exports.

#include "language/document.hpp"

namespace aetext::features {

enum class GraphNodeKind : std::uint8_t {
  State,
  Entry,
  Any,
  /// A name that is used but not declared, so that its arrows stay up while it is being typed.
  Missing,
};

/// Of two marks for one thing, the later here wins.
enum class GraphMark : std::uint8_t { None, Changed, Renamed, Added, Removed };

/// In lower case.
std::string_view wordFor(GraphMark mark);

/// How a node or an edge differs from an older version. Only `review/changed_graph` sets it.
struct GraphChange {
  GraphMark mark = GraphMark::None;
  std::vector<std::string> words = {};
  std::string oldName = {};
};

struct GraphNode {
  GraphNodeKind kind = GraphNodeKind::State;
  std::string name;
  std::optional<language::Point> pos;
  /// The whole declaration, and the name in it.
  Span span;
  Span nameSpan;
  GraphChange change = {};
};

struct GraphEdge {
  /// Places in `Graph::nodes`.
  language::Index from = 0;
  language::Index to = 0;
  /// `noIndex` for the arrow from Entry, and for one that is marked as removed.
  language::Index transition = language::noIndex;
  /// What must hold, one short phrase each: the conds, then the exit time.
  std::vector<std::string> label;
  /// How it happens, such as "blend 0.1 s".
  std::vector<std::string> manner;
  Span span;
  /// Its turn among the ways out of a state, from 1. It is 0 where no state tries it.
  std::size_t order = 0;
  /// A place in `Graph::moves`, if it is one copy of a shared move.
  language::Index move = language::noIndex;
  GraphChange change = {};
};

/// A move that enough states share to be drawn once.
struct GraphMove {
  language::Index to = 0;
  std::vector<language::Index> states;
  /// As an edge's, but with an exit time only if every copy has the same.
  std::vector<std::string> label;
};

/// The states come first, each at its own index; then Entry, Any State, and the missing ones.
struct Graph {
  std::vector<GraphNode> nodes;
  std::vector<GraphEdge> edges;
  std::vector<GraphMove> moves;
};

inline language::Index entryNodeOf(const language::Controller& controller) {
  return static_cast<language::Index>(controller.states.size());
}
inline language::Index anyNodeOf(const language::Controller& controller) {
  return entryNodeOf(controller) + 1;
}

/// `document` must be a controller. It may have errors.
Graph graphOf(const language::Document& document);

/// Such as `Idle → Run`.
std::string arrowText(std::string_view from, std::string_view to);
std::string arrowText(const language::Controller& controller, const language::Transition& transition);

} // namespace aetext::features
