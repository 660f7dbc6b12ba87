#include "features/hover.hpp"

#include "base/strings.hpp"
#include "features/markdown.hpp"
#include "features/phrases.hpp"
#include "features/symbols.hpp"
#include "features/tree_queries.hpp"

#include <aetext/parser/literals.hpp>

namespace aetext::features {

namespace {

constexpr std::size_t maxListedInHover = 12;

/// A paragraph and a list with one line for each transition. Nothing if there are none.
std::string transitionList(const language::Controller& controller, std::string_view title,
                           std::span<const language::Index> transitions) {
  std::string markdown = transitions.empty() ? "" : "\n\n" + std::string(title) + "\n";
  for (const language::Index index : transitions.first(std::min(transitions.size(), maxListedInHover))) {
    const language::Transition& transition = controller.transitions[index];
    markdown += "\n- " + boldName(controller.names[transition.fromName]) + " → ";
    markdown += boldName(controller.names[transition.toName]) + ": ";
    markdown += escapeMarkdown(guardPhrase(controller, transition));
  }
  if (transitions.size() > maxListedInHover) {
    markdown += "\n- and " + std::to_string(transitions.size() - maxListedInHover) + " more";
  }
  return markdown;
}

std::string stateHover(const language::Controller& controller, language::Index state) {
  std::vector<language::Index> ways = controller.anyTransitions;
  std::erase_if(ways, [&](language::Index way) { return controller.transitions[way].to == state; });
  const std::span<const language::Index> own = controller.outgoing.of(state);
  ways.insert(ways.end(), own.begin(), own.end());
  return "state " + boldName(controller.stateName(state)) + "\n\n" + waysPhrase(controller, state) +
         transitionList(controller, "Ways in:", controller.incoming.of(state)) +
         transitionList(controller, "Ways out, in the order they are tried:", ways);
}

std::string paramHover(const language::Controller& controller, language::Index param) {
  std::size_t uses = 0;
  std::vector<language::Index> readers;
  for (language::Index index = 0; index < controller.transitions.size(); ++index) {
    const std::vector<language::Cond>& conds = controller.transitions[index].conds;
    const auto count = std::count_if(conds.begin(), conds.end(),
                                     [param](const language::Cond& cond) { return cond.param == param; });
    uses += static_cast<std::size_t>(count);
    if (count > 0) {
      readers.push_back(index);
    }
  }
  return "param " + boldName(controller.paramName(param)) + "\n\n" + paramPhrase(controller.params[param]) +
         " · " + countOf(uses, "use") + transitionList(controller, "Read by:", readers);
}

std::string ruleSentence(const language::Controller& controller, const language::Transition& transition) {
  const bool fromAny = transition.from == language::anyState;
  std::string rule =
      "Goes from " + (fromAny ? "any other state" : boldName(controller.names[transition.fromName]));
  rule += " to " + boldName(controller.names[transition.toName]);
  if (transition.conds.empty() && !transition.exitTime) {
    rule += " unconditionally";
  } else {
    rule += (transition.conds.empty() ? " " : " when ") + escapeMarkdown(guardPhrase(controller, transition));
    rule += transition.exitTime ? " of the clip" : "";
  }
  rule += transition.blends() ? ", blending for " + syntax::formatNumber(transition.duration) + " s."
                              : ", without a blend.";
  return rule +
         (transition.interrupt ? " It can interrupt a running blend." : " It cannot fire during a blend.");
}

std::string propertyNames(const language::BlockSpec& spec, language::Place place, std::string_view title) {
  std::string names;
  for (const language::PropertySpec& property : spec.properties) {
    if (property.place == place) {
      names += (names.empty() ? "`" : ", `") + std::string(property.name) + "`";
      names += property.required ? " (required)" : "";
    }
  }
  return names.empty() ? names : "\n\n" + std::string(title) + names;
}

std::string blockHover(const language::Document& document, syntax::Block block,
                       const language::BlockSpec& spec) {
  std::string markdown = boldName(spec.name) + "\n\n";
  if (spec.type == language::BlockType::Transition && document.tree().member(block.member()) == block) {
    const language::Controller& controller = *document.controller();
    const language::Index index = indexAtMember(controller.transitions, block.member());
    if (index != language::noIndex && controller.transitions[index].wellFormed) {
      markdown += ruleSentence(controller, controller.transitions[index]) + "\n\n";
    }
  }
  return markdown + std::string(spec.help) + propertyNames(spec, language::Place::Attribute, "Attributes: ") +
         propertyNames(spec, language::Place::Field, "Fields: ");
}

Hover propertyHover(const Surroundings& around, const language::PropertySpec& property) {
  const std::string general = boldName(property.name) + "\n\n" + propertyHelp(property);
  const syntax::Node value = around.property.value();
  if (!value || around.token.span().start < value.span().start) {
    return {around.property.key().span(), general};
  }
  const std::string word = syntax::wordValue(value);
  if (const auto choice = property.findChoice(word)) {
    const std::string help(property.choices[*choice].help);
    return {value.span(), boldName(word) + "\n\n" + help + "\n\n---\n\n" + general};
  }
  return {around.token.span(), general};
}

std::optional<Hover> schemaHover(const language::Document& document, Offset offset) {
  const Surroundings around = surroundingsAt(document.tree(), offset);
  const language::BlockSpec* spec = specNamed(document.kind(), around.block.name());
  if (spec == nullptr || !around.token) {
    return std::nullopt;
  }
  if (around.token == around.block.keyword()) {
    return Hover{around.token.span(), blockHover(document, around.block, *spec)};
  }
  if (around.token == around.block.label() && !spec->labelHelp.empty()) {
    return Hover{around.token.span(), std::string(spec->labelHelp)};
  }
  if (const language::PropertySpec* property = spec->property(around.property.name())) {
    return propertyHover(around, *property);
  }
  return std::nullopt;
}

} // namespace

std::optional<Hover> hover(const language::Document& document, Offset offset) {
  if (const std::optional<SymbolMention> mention = symbolAt(document, offset)) {
    std::string markdown = symbolHelp(document, mention->symbol);
    return markdown.empty() ? std::nullopt : std::optional(Hover{mention->span, std::move(markdown)});
  }
  if (const std::optional<Span> any = anySourceAt(document, offset)) {
    const language::Controller& controller = *document.controller();
    return Hover{*any,
                 boldName(language::anyStateName) + "\n\n" + std::string(anyStateHelp) +
                     transitionList(controller, "In the order they are tried:", controller.anyTransitions)};
  }
  return schemaHover(document, offset);
}

std::string symbolHelp(const language::Document& document, const language::Symbol& symbol) {
  const language::Controller* controller = document.controller();
  if (controller == nullptr) {
    return {};
  }
  if (symbol.kind == language::SymbolKind::Param) {
    const language::Index param = controller->findParam(symbol.name);
    return param < controller->params.size() ? paramHover(*controller, param) : std::string();
  }
  const language::Index state = controller->findState(symbol.name);
  return state < controller->states.size() ? stateHover(*controller, state) : std::string();
}

} // namespace aetext::features
