#include "features/navigation/call_hierarchy.hpp"

#include "features/entities/symbol_mentions.hpp"
#include "features/phrases.hpp"
#include "features/tree_queries.hpp"

#include <aetext/parser/literals.hpp>

#include <unordered_map>

namespace aetext::features {

namespace {

constexpr std::size_t maxGuardsInDetail = 3;

language::Index hierarchyStateNamed(const language::Controller* controller, std::string_view name) {
  if (controller == nullptr) {
    return language::noIndex;
  }
  if (name == schema::anyStateName) {
    return controller->anyTransitions.empty() ? language::noIndex : language::anyState;
  }
  return controller->findState(name);
}

HierarchyItem hierarchyItemOf(const language::Document& document, language::Index state) {
  const language::Controller& controller = *document.controller();
  const syntax::MemberIndex member = state == language::anyState
                                         ? controller.transitions[controller.anyTransitions.front()].member
                                         : controller.states[state].member;
  const syntax::Block block(document.tree().member(member));
  return {std::string(controller.stateName(state)), {}, block.span(), nameSpanOf(block)};
}

/// One link for each state at the `otherEnd` of some of `transitions`.
std::vector<HierarchyLink> linksAlong(const language::Document& document,
                                      std::span<const language::Index> transitions,
                                      language::Index language::Transition::*otherEnd) {
  const language::Controller& controller = *document.controller();
  std::vector<HierarchyLink> links;
  std::unordered_map<language::Index, std::size_t> placeOfState;
  for (const language::Index index : transitions) {
    const language::Transition& transition = controller.transitions[index];
    if (transition.from == language::noIndex || transition.to == language::noIndex) {
      continue;
    }
    const std::size_t place = placeOfState.try_emplace(transition.*otherEnd, links.size()).first->second;
    if (place == links.size()) {
      links.push_back({hierarchyItemOf(document, transition.*otherEnd)});
    }
    HierarchyLink& link = links[place];
    if (link.spans.size() < maxGuardsInDetail) {
      link.other.detail += (link.spans.empty() ? "" : "; or ") + guardPhrase(controller, transition);
    } else if (link.spans.size() == maxGuardsInDetail) {
      link.other.detail += "; …";
    }
    const syntax::Block block(document.tree().member(transition.member));
    const syntax::Node target = block.attribute("to").value();
    link.spans.push_back(target ? syntax::wordSpan(target) : block.headSpan());
  }
  return links;
}

} // namespace

std::optional<HierarchyItem> hierarchyItemAt(const language::Document& document, Offset offset) {
  const language::Controller* controller = document.controller();
  if (controller == nullptr) {
    return std::nullopt;
  }
  language::Index state = language::noIndex;
  const std::optional<SymbolMention> mention = symbolAt(document, offset);
  if (anySourceAt(document, offset)) {
    state = hierarchyStateNamed(controller, schema::anyStateName);
  } else if (mention && mention->symbol.kind == language::SymbolKind::State) {
    state = controller->findState(mention->symbol.name);
  } else {
    state = indexAtMember(controller->states, surroundingsAt(document.tree(), offset).block.member());
  }
  if (state == language::noIndex || controller->stateName(state).empty()) {
    return std::nullopt;
  }
  return hierarchyItemOf(document, state);
}

std::vector<HierarchyLink> waysIn(const language::Document& document, std::string_view state) {
  const language::Index index = hierarchyStateNamed(document.controller(), state);
  if (index == language::noIndex || index == language::anyState) {
    return {};
  }
  return linksAlong(document, document.controller()->incoming.of(index), &language::Transition::from);
}

std::vector<HierarchyLink> waysOut(const language::Document& document, std::string_view state) {
  const language::Controller* controller = document.controller();
  const language::Index index = hierarchyStateNamed(controller, state);
  if (index == language::noIndex) {
    return {};
  }
  return linksAlong(document,
                    index == language::anyState ? controller->anyTransitions : controller->outgoing.of(index),
                    &language::Transition::to);
}

} // namespace aetext::features
