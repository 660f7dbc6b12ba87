#include "features/views/graph.hpp"

#include "features/refactorings/shared_moves.hpp"
#include "features/tree_queries.hpp"
#include "language/controllers/try_order.hpp"

#include <aetext/parser/literals.hpp>

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace aetext::features {
namespace {

constexpr std::string_view anyNodeName = "Any State";

/// A number of plays of a clip, such as `60%` or `2.5 plays`.
std::string playsText(double plays) {
  if (std::abs(plays) <= 1) {
    return syntax::formatNumber(std::round(plays * 1000) / 10 + 0.0) + "%";
  }
  return syntax::formatNumber(std::round(plays * 1000) / 1000) + " plays";
}

std::vector<std::string> condPhrases(const language::Controller& controller,
                                     const language::Transition& transition) {
  std::vector<std::string> phrases;
  phrases.reserve(transition.conds.size() + 1);
  for (const language::Cond& cond : transition.conds) {
    phrases.push_back(language::describe(controller, cond));
  }
  return phrases;
}

std::vector<std::string> edgeLabel(const language::Controller& controller,
                                   const language::Transition& transition) {
  std::vector<std::string> phrases = condPhrases(controller, transition);
  if (const float exitTime = transition.exitTime.value_or(0); exitTime != 0) {
    phrases.push_back(exitTime == 1 ? "at end" : "after " + playsText(exitTime));
  }
  if (phrases.empty()) {
    phrases.emplace_back("always");
  }
  return phrases;
}

std::vector<std::string> sharedMoveLabel(const language::Controller& controller,
                                         std::span<const language::Index> copies) {
  const language::Transition& first = controller.transitions[copies.front()];
  const auto waitsAsLong = [&](language::Index copy) {
    return controller.transitions[copy].exitTime.value_or(0) == first.exitTime.value_or(0);
  };
  if (std::ranges::all_of(copies, waitsAsLong)) {
    return edgeLabel(controller, first);
  }
  std::vector<std::string> phrases = condPhrases(controller, first);
  phrases.emplace_back("exit times vary");
  return phrases;
}

std::vector<std::string> edgeManner(const language::Transition& transition) {
  std::vector<std::string> phrases;
  if (transition.blends()) {
    phrases.push_back("blend " + syntax::formatNumber(transition.duration) + " s");
  }
  if (transition.interrupt) {
    phrases.emplace_back("interrupts");
  }
  return phrases;
}

class GraphBuilder {
public:
  explicit GraphBuilder(const language::Document& document)
      : tree_(document.tree()), controller_(*document.controller()) {}

  Graph build() && {
    addNodes();
    for (language::Index index = 0; index < controller_.transitions.size(); ++index) {
      addTransition(index);
    }
    addSharedMoves();
    addEntryArrow();
    return std::move(graph_);
  }

private:
  void addNodes() {
    for (const language::State& state : controller_.states) {
      const syntax::Block block(tree_.member(state.member));
      const Span name = nameSpanOf(block);
      graph_.nodes.push_back(
          {GraphNodeKind::State, std::string(controller_.names[state.name]), state.pos, block.span(), name});
    }
    const Span root = tree_.root().keyword().span();
    const Span entry = controller_.entryMember ? tree_.member(*controller_.entryMember).span() : root;
    graph_.nodes.push_back({GraphNodeKind::Entry, "Entry", controller_.entryPos, entry, entry});

    Span any = root;
    if (!controller_.anyTransitions.empty()) {
      const language::Transition& first = controller_.transitions[controller_.anyTransitions.front()];
      any = syntax::Block(tree_.member(first.member)).label().span();
    }
    graph_.nodes.push_back({GraphNodeKind::Any, std::string(anyNodeName), controller_.anyPos, any, any});
  }

  void addTransition(language::Index index) {
    const language::Transition& transition = controller_.transitions[index];
    if (transition.fromName == language::Names::empty || transition.toName == language::Names::empty) {
      return;
    }
    const syntax::Block block(tree_.member(transition.member));
    const language::Index from =
        transition.from == language::anyState
            ? anyNodeOf(controller_)
            : nodeFor(transition.from, controller_.names[transition.fromName], block.label());
    const language::Index to =
        nodeFor(transition.to, controller_.names[transition.toName], block.attribute("to").value());
    const bool isTried = graph_.nodes[from].kind != GraphNodeKind::Missing;
    const std::size_t order = isTried ? language::countTriedBefore(controller_, index) + 1 : 0;
    graph_.edges.push_back(
        {from, to, index, edgeLabel(controller_, transition), edgeManner(transition), block.span(), order});
  }

  void addSharedMoves() {
    const language::Moves moves(controller_);
    std::vector<language::Index> places(moves.count(), language::noIndex);
    for (language::Index move = 0; move < moves.count(); ++move) {
      const std::span<const language::Index> copies = moves.copiesOf(move);
      if (sharedMoveOf(moves, copies.front()) != language::noIndex) {
        places[move] = static_cast<language::Index>(graph_.moves.size());
        graph_.moves.push_back({controller_.transitions[copies.front()].to, moves.statesWith(move),
                                sharedMoveLabel(controller_, copies)});
      }
    }
    for (GraphEdge& edge : graph_.edges) {
      if (const language::Index move = moves.moveOf(edge.transition); move != language::noIndex) {
        edge.move = places[move];
      }
    }
  }

  void addEntryArrow() {
    const syntax::Node value = controller_.entryMember
                                   ? syntax::Pair(tree_.member(*controller_.entryMember)).value()
                                   : syntax::Node();
    const std::string name = syntax::wordValue(value);
    if (controller_.entry != language::noIndex || !name.empty()) {
      const language::Index from = entryNodeOf(controller_);
      const language::Index to = nodeFor(controller_.entry, name, value);
      graph_.edges.push_back({from, to, language::noIndex, {}, {}, graph_.nodes[from].span});
    }
  }

  language::Index nodeFor(language::Index state, std::string_view name, syntax::Node use) {
    if (state < controller_.states.size()) {
      return state;
    }
    const auto next = static_cast<language::Index>(graph_.nodes.size());
    const auto [found, isNew] = missing_.try_emplace(std::string(name), next);
    if (isNew) {
      graph_.nodes.push_back(
          {GraphNodeKind::Missing, std::string(name), std::nullopt, use.span(), syntax::wordSpan(use)});
    }
    return found->second;
  }

  const syntax::Tree& tree_;
  const language::Controller& controller_;
  Graph graph_;
  std::unordered_map<std::string, language::Index> missing_;
};

} // namespace

Graph graphOf(const language::Document& document) {
  return GraphBuilder(document).build();
}

std::string_view wordFor(GraphMark mark) {
  constexpr std::string_view words[] = {"", "changed", "renamed", "added", "removed"};
  return words[static_cast<std::size_t>(mark)];
}

std::string arrowText(std::string_view from, std::string_view to) {
  return std::string(from == schema::anyStateName ? anyNodeName : from) + " → " + std::string(to);
}

std::string arrowText(const language::Controller& controller, const language::Transition& transition) {
  return arrowText(controller.names[transition.fromName], controller.names[transition.toName]);
}

} // namespace aetext::features
