#include "features/review/changed_graph.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

namespace aetext::features {
namespace {

/// The engine's grid, of which a box fills most of a cell.
constexpr language::Point gridCell = {220, 110};

std::pair<double, double> cellOf(language::Point pos) {
  return {std::round(pos.x / gridCell.x), std::round(pos.y / gridCell.y)};
}

/// The node or edge that each of the root's members is drawn as.
std::unordered_map<syntax::MemberIndex, GraphPart> partsByMember(const language::Controller& controller,
                                                                 const Graph& graph) {
  std::unordered_map<syntax::MemberIndex, GraphPart> parts;
  for (language::Index state = 0; state < controller.states.size(); ++state) {
    parts[controller.states[state].member].node = state;
  }
  for (language::Index edge = 0; edge < graph.edges.size(); ++edge) {
    if (const language::Index transition = graph.edges[edge].transition; transition != language::noIndex) {
      parts[controller.transitions[transition].member].edge = edge;
    }
  }
  return parts;
}

GraphMark markFor(const Difference& difference) {
  if (difference.kind == DifferenceKind::Added && difference.oldMember == 0) {
    return GraphMark::Added;
  }
  if (difference.kind == DifferenceKind::Removed && difference.newMember == 0) {
    return GraphMark::Removed;
  }
  return difference.kind == DifferenceKind::Renamed ? GraphMark::Renamed : GraphMark::Changed;
}

class GraphMarker {
public:
  GraphMarker(const language::Document& before, const language::Document& after, const Review& review)
      : review_(review), oldGraph_(graphOf(before)), graph_(graphOf(after)),
        oldParts_(partsByMember(*before.controller(), oldGraph_)),
        newParts_(partsByMember(*after.controller(), graph_)), anyNode_(anyNodeOf(*after.controller())),
        nowhere_(Span::at(after.text().size())) {
    for (language::Index node = 0; node < graph_.nodes.size(); ++node) {
      const GraphNode& each = graph_.nodes[node];
      if (each.kind == GraphNodeKind::State || each.kind == GraphNodeKind::Missing) {
        nodesByName_.try_emplace(each.name, node);
      }
      if (each.pos) {
        takenCells_.insert(cellOf(*each.pos));
      }
    }
  }

  ChangedGraph mark() && {
    // An arrow may come before the removed state that it names.
    for (const Difference& difference : review_.differences) {
      const language::Index node = oldParts_[difference.oldMember].node;
      if (markFor(difference) == GraphMark::Removed && node != language::noIndex) {
        addRemovedNode(node);
      }
    }
    std::vector<GraphPart> parts;
    for (const Difference& difference : review_.differences) {
      const GraphPart part = parts.emplace_back(partFor(difference));
      if (part.node != language::noIndex || part.edge != language::noIndex) {
        GraphChange& change =
            part.node != language::noIndex ? graph_.nodes[part.node].change : graph_.edges[part.edge].change;
        change.mark = std::max(change.mark, markFor(difference));
        change.words.push_back(difference.text);
      }
    }
    takeMarkedOutOfMoves();
    return {std::move(graph_), std::move(parts)};
  }

private:
  GraphPart partFor(const Difference& difference) {
    if (difference.movesEntry) {
      const auto entry = std::ranges::find(graph_.edges, language::noIndex, &GraphEdge::transition);
      return {.edge = static_cast<language::Index>(entry - graph_.edges.begin())};
    }
    const GraphPart old = oldParts_[difference.oldMember];
    if (markFor(difference) != GraphMark::Removed) {
      const GraphPart part = newParts_[difference.newMember];
      if (markFor(difference) == GraphMark::Renamed && part.node != language::noIndex) {
        graph_.nodes[part.node].change.oldName = oldGraph_.nodes[old.node].name;
      }
      return part;
    }
    if (old.edge != language::noIndex) {
      return {.edge = addRemovedEdge(oldGraph_.edges[old.edge])};
    }
    return {.node = old.node != language::noIndex ? nodeFor(old.node) : language::noIndex};
  }

  /// One that transitions still name is there already, as missing.
  language::Index addRemovedNode(language::Index oldNode) {
    const GraphNode& old = oldGraph_.nodes[oldNode];
    const auto namesake = nodesByName_.find(old.name);
    if (namesake != nodesByName_.end() && graph_.nodes[namesake->second].kind == GraphNodeKind::Missing) {
      return removedNodes_[oldNode] = namesake->second;
    }
    const bool hasRoom = old.pos && takenCells_.insert(cellOf(*old.pos)).second;
    graph_.nodes.push_back(
        {GraphNodeKind::Missing, old.name, hasRoom ? old.pos : std::nullopt, nowhere_, nowhere_});
    return removedNodes_[oldNode] = static_cast<language::Index>(graph_.nodes.size() - 1);
  }

  language::Index nodeFor(language::Index oldNode) {
    const GraphNode& old = oldGraph_.nodes[oldNode];
    if (old.kind == GraphNodeKind::Any) {
      return anyNode_;
    }
    if (const auto removed = removedNodes_.find(oldNode); removed != removedNodes_.end()) {
      return removed->second;
    }
    const auto found = nodesByName_.find(review_.renames.apply(schema::Referent::State, old.name));
    return found != nodesByName_.end() ? found->second : addRemovedNode(oldNode);
  }

  language::Index addRemovedEdge(const GraphEdge& old) {
    graph_.edges.push_back(
        {nodeFor(old.from), nodeFor(old.to), language::noIndex, old.label, old.manner, nowhere_});
    return static_cast<language::Index>(graph_.edges.size() - 1);
  }

  /// A shared move hides its copies, and with them it would hide their marks.
  void takeMarkedOutOfMoves() {
    const std::vector<GraphMove> moves = std::exchange(graph_.moves, {});
    std::vector<language::Index> places(moves.size(), language::noIndex);
    for (GraphEdge& edge : graph_.edges) {
      if (edge.move == language::noIndex || edge.change.mark != GraphMark::None) {
        edge.move = language::noIndex;
        continue;
      }
      if (places[edge.move] == language::noIndex) {
        places[edge.move] = static_cast<language::Index>(graph_.moves.size());
        graph_.moves.push_back({moves[edge.move].to, {}, moves[edge.move].label});
      }
      edge.move = places[edge.move];
      graph_.moves[edge.move].states.push_back(edge.from);
    }
    for (GraphMove& move : graph_.moves) {
      std::ranges::sort(move.states);
      move.states.erase(std::unique(move.states.begin(), move.states.end()), move.states.end());
    }
  }

  const Review& review_;
  const Graph oldGraph_;
  Graph graph_;
  std::unordered_map<syntax::MemberIndex, GraphPart> oldParts_;
  std::unordered_map<syntax::MemberIndex, GraphPart> newParts_;
  const language::Index anyNode_;
  /// For what the new text does not hold.
  const Span nowhere_;
  std::unordered_map<std::string, language::Index> nodesByName_;
  std::set<std::pair<double, double>> takenCells_;
  /// From the old graph's nodes to ours.
  std::unordered_map<language::Index, language::Index> removedNodes_;
};

std::string markInWords(const GraphChange& change) {
  return "(" +
         (change.mark == GraphMark::Renamed ? "was " + change.oldName : std::string(wordFor(change.mark))) +
         ")";
}

} // namespace

ChangedGraph changedGraphOf(const language::Document& before, const language::Document& after,
                            const Review& review) {
  return GraphMarker(before, after, review).mark();
}

Graph markedPartOf(const Graph& graph) {
  Graph part;
  std::vector<language::Index> places(graph.nodes.size(), language::noIndex);
  const auto placeOf = [&](std::size_t node) {
    if (places[node] == language::noIndex) {
      places[node] = static_cast<language::Index>(part.nodes.size());
      GraphNode& copy = part.nodes.emplace_back(graph.nodes[node]);
      copy.name += copy.change.mark == GraphMark::None ? "" : " " + markInWords(copy.change);
    }
    return places[node];
  };
  for (std::size_t node = 0; node < graph.nodes.size(); ++node) {
    if (graph.nodes[node].change.mark != GraphMark::None) {
      placeOf(node);
    }
  }
  for (const GraphEdge& edge : graph.edges) {
    if (edge.change.mark != GraphMark::None) {
      GraphEdge& copy = part.edges.emplace_back(edge);
      copy.from = placeOf(edge.from);
      copy.to = placeOf(edge.to);
      copy.manner.push_back(markInWords(edge.change));
    }
  }
  return part;
}

} // namespace aetext::features
