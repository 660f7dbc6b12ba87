#include "features/views/graph_edits.hpp"

#include "base/strings.hpp"
#include "features/edits/gate.hpp"
#include "features/edits/text_edits.hpp"
#include "features/refactorings/controller_edits.hpp"
#include "features/views/graph.hpp"
#include "schema/formats.hpp"

#include <fmt/format.h>

#include <aetext/parser/literals.hpp>

#include <cmath>
#include <map>

namespace aetext::features {
namespace {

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

/// A transition on a trigger that nothing else reads takes no other's turn.
Change connectOnNewTrigger(const SourceFile& file, language::Index from, language::Index to) {
  const language::Document& document = *file.document();
  const language::Controller& controller = *document.controller();
  const std::string wanted = fmt::format("To{}", controller.stateName(to));
  std::string trigger = wanted;
  for (unsigned number = 2; controller.findParam(trigger) != language::noIndex; ++number) {
    trigger = wanted + std::to_string(number);
  }
  const TextEdit param =
      addToController(document, Section::Params, memberText({"param", trigger, {{"kind", "trigger"}}}));
  language::NewBlock transition{"transition",
                                std::string(controller.stateName(from)),
                                {{"to", syntax::quote(controller.stateName(to))}}};
  if (from == to) {
    transition.attributes.push_back({"exitTime", "0"});
  }
  transition.blocks.push_back({"cond", trigger});

  Change change =
      gate(file, {param, addToController(document, Section::Transitions, memberText(transition))});
  const std::span<const language::Index> rivals =
      from == language::anyState ? std::span(controller.anyTransitions) : controller.outgoing.of(from);
  if (change.isRefused() && !rivals.empty()) {
    const syntax::Node first = document.tree().member(controller.transitions[rivals.front()].member);
    change = gate(file, {param, insertBefore(document.tree(), first, memberText(transition))});
  }
  change.notices.push_back(fmt::format("The new transition waits for the new trigger {}. If it waited for "
                                       "the end of the clip, it or another could never fire.",
                                       inQuotes(trigger)));
  return change;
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
      return refuse(objectionToRearranging(file));
    }
    if (slot->current != target) {
      edits.push_back(setAttribute(slot->block, slot->attribute, pointText(target)));
    }
  }
  return gate(file, std::move(edits));
}

Change addStateNode(const SourceFile& file, std::string_view name, std::optional<language::Point> pos) {
  if (std::string objection = objectionToStateName(*file.document()->controller(), name);
      !objection.empty()) {
    return refuse(std::move(objection));
  }
  language::NewBlock state{"state", std::string(name)};
  if (pos) {
    state.attributes.push_back({"pos", pointText(wholePoint(*pos))});
  }
  return addStates(file, {state});
}

Change connectNodes(const SourceFile& file, language::Index from, language::Index to) {
  const language::Document& document = *file.document();
  const language::Controller& controller = *document.controller();
  if (from == entryNodeOf(controller)) {
    return setEntryNode(file, to);
  }
  if (std::string objection = objectionToRearranging(file); !objection.empty()) {
    return refuse(std::move(objection));
  }
  const bool fromAny = from == anyNodeOf(controller);
  if (!isNamedState(controller, to) || (!fromAny && !isNamedState(controller, from))) {
    return refuse("A transition leads from a state, or from Any State, to a state.");
  }
  const language::Index source = fromAny ? language::anyState : from;
  const language::NewBlock transition{"transition",
                                      std::string(controller.stateName(source)),
                                      {{"to", syntax::quote(controller.stateName(to))}, {"exitTime", "1"}}};
  Change atEnd = gate(file, {addToController(document, Section::Transitions, memberText(transition))});
  const bool hasRoomForTrigger = controller.params.size() < language::maxRuntimeParams;
  return atEnd.isRefused() && hasRoomForTrigger ? connectOnNewTrigger(file, source, to) : atEnd;
}

Change setEntryNode(const SourceFile& file, language::Index node) {
  const language::Document& document = *file.document();
  const language::Controller& controller = *document.controller();
  if (std::string objection = objectionToRearranging(file); !objection.empty()) {
    return refuse(std::move(objection));
  }
  if (!isNamedState(controller, node)) {
    return refuseNonState();
  }
  if (controller.entry == node) {
    return {};
  }
  const std::string name = syntax::quote(controller.stateName(node));
  if (!controller.entryMember) {
    return gate(file, {addToController(document, Section::Entry, "entry=" + name)});
  }
  const syntax::Pair entry(document.tree().member(*controller.entryMember));
  return gate(file, {TextEdit{entry.value().span(), name}});
}

Change deleteStateNode(const SourceFile& file, language::Index node) {
  return node < file.document()->controller()->states.size() ? deleteState(file, node).change
                                                             : refuseNonState();
}

} // namespace aetext::features
