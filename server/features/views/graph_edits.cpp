#include "features/views/graph_edits.hpp"

#include "base/names.hpp"
#include "base/strings.hpp"
#include "features/controller_edits.hpp"
#include "features/editing.hpp"
#include "features/views/graph.hpp"
#include "schema/formats.hpp"

#include <aetext/parser/literals.hpp>

#include <cmath>
#include <map>

namespace aetext::features {
namespace {

Change changeOf(const SourceFile& file, std::vector<TextEdit> edits) {
  return {{{file.path(), std::move(edits)}}};
}

/// Around a syntax error the extent of a block is a guess, and an edit could take text that is not its own.
Change refuseBrokenSyntax() {
  return refuse("The text has a syntax error. Mend that first.");
}

Change refuseNonState() {
  return refuse("That is not a declared state.");
}

bool isNamedState(const language::Controller& controller, language::Index node) {
  return node < controller.states.size() && controller.findState(controller.stateName(node)) == node;
}

language::Point wholePoint(language::Point point) {
  // Adding 0 turns -0 into 0.
  return {std::round(point.x) + 0.0, std::round(point.y) + 0.0};
}

std::string pointText(language::Point point) {
  return "[" + syntax::formatNumber(point.x) + ", " + syntax::formatNumber(point.y) + "]";
}

/// Where a node's position is written.
struct PositionSlot {
  syntax::Block block;
  std::string_view attribute;
  std::optional<language::Point> current;
};

std::optional<PositionSlot> positionSlot(const language::Document& document, language::Index node) {
  const language::Controller& controller = *document.controller();
  if (node < controller.states.size()) {
    const language::State& state = controller.states[node];
    return PositionSlot{syntax::Block(document.tree().member(state.member)), "pos", state.pos};
  }
  if (node == entryNodeOf(controller)) {
    return PositionSlot{document.tree().root(), "entryPos", controller.entryPos};
  }
  if (node == anyNodeOf(controller)) {
    return PositionSlot{document.tree().root(), "anyPos", controller.anyPos};
  }
  return std::nullopt;
}

} // namespace

Change moveNodes(const SourceFile& file, const std::vector<NodeMove>& moves) {
  const language::Document& document = *file.document();
  std::map<language::Index, language::Point> targets;
  for (const NodeMove& move : moves) {
    targets[move.node] = wholePoint(move.pos);
  }
  std::vector<TextEdit> edits;
  for (const auto& [node, target] : targets) {
    const std::optional<PositionSlot> slot = positionSlot(document, node);
    if (!slot) {
      return refuseNonState();
    }
    if (slot->block.damaged() || !slot->block.keyword()) {
      return refuseBrokenSyntax();
    }
    if (slot->current != target) {
      edits.push_back(setAttribute(slot->block, slot->attribute, pointText(target)));
    }
  }
  return changeOf(file, std::move(edits));
}

Change addStateNode(const SourceFile& file, std::string_view name, std::optional<language::Point> pos) {
  const language::Document& document = *file.document();
  if (document.tree().hasErrors()) {
    return refuseBrokenSyntax();
  }
  if (isBlank(name)) {
    return refuse("A state needs a name.");
  }
  if (hasOuterSpace(name)) {
    return refuse("A state's name cannot start or end with a space.");
  }
  if (name == schema::anyStateName) {
    return refuse("The name \"any\" is reserved for transitions from every state.");
  }
  if (document.controller()->findState(name) != language::noIndex) {
    return refuse("There is already a state called " + inQuotes(name) + ".");
  }
  const std::string place = pos ? " pos=" + pointText(wholePoint(*pos)) : "";
  return changeOf(
      file, {addToController(document, Section::States, "state " + syntax::quote(name) + place + " {}")});
}

Change connectNodes(const SourceFile& file, language::Index from, language::Index to) {
  const language::Document& document = *file.document();
  const language::Controller& controller = *document.controller();
  if (from == entryNodeOf(controller)) {
    return setEntryNode(file, to);
  }
  if (document.tree().hasErrors()) {
    return refuseBrokenSyntax();
  }
  const bool fromAny = from == anyNodeOf(controller);
  if (!isNamedState(controller, to) || (!fromAny && !isNamedState(controller, from))) {
    return refuse("A transition leads from a state, or from Any State, to a state.");
  }
  const std::string source = syntax::quote(controller.stateName(fromAny ? language::anyState : from));
  const std::string target = syntax::quote(controller.stateName(to));
  return changeOf(file, {addToController(document, Section::Transitions,
                                         "transition " + source + " to=" + target + " exitTime=1 {}")});
}

Change setEntryNode(const SourceFile& file, language::Index node) {
  const language::Document& document = *file.document();
  const language::Controller& controller = *document.controller();
  if (document.tree().hasErrors()) {
    return refuseBrokenSyntax();
  }
  if (!isNamedState(controller, node)) {
    return refuseNonState();
  }
  if (controller.entry == node) {
    return {};
  }
  const std::string name = syntax::quote(controller.stateName(node));
  if (!controller.entryMember) {
    return changeOf(file, {addToController(document, Section::Entry, "entry=" + name)});
  }
  const syntax::Pair entry(document.tree().member(*controller.entryMember));
  return changeOf(file, {TextEdit{entry.value().span(), name}});
}

Change deleteStateNode(const SourceFile& file, language::Index node) {
  const language::Document& document = *file.document();
  const std::size_t stateCount = document.controller()->states.size();
  if (document.tree().hasErrors()) {
    return refuseBrokenSyntax();
  }
  if (node >= stateCount) {
    return refuseNonState();
  }
  if (stateCount == 1) {
    return refuse("A controller needs at least one state.");
  }
  return changeOf(file, deleteState(document, node));
}

Change deleteTransition(const SourceFile& file, language::Index transition) {
  const language::Document& document = *file.document();
  const std::vector<language::Transition>& transitions = document.controller()->transitions;
  if (document.tree().hasErrors()) {
    return refuseBrokenSyntax();
  }
  if (transition >= transitions.size()) {
    return refuse("There is no such transition.");
  }
  return changeOf(
      file, {removeText(document.text(), document.tree().member(transitions[transition].member).span())});
}

} // namespace aetext::features
