#include "features/navigation/schema_hover.hpp"

#include "features/markdown.hpp"
#include "features/phrases.hpp"
#include "features/refactorings/shared_moves.hpp"
#include "features/schema_help.hpp"
#include "features/tree_queries.hpp"

#include <aetext/parser/literals.hpp>

namespace aetext::features {
namespace {

constexpr const char* hoverRule = "\n\n---\n\n";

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

bool isChosenByLabel(const schema::BlockSpec& spec) {
  return !spec.variant.empty() && blockSpec(spec.type).variants.by == schema::ChosenBy::Label;
}

std::string blockHover(const language::Document& document, syntax::Block block,
                       const schema::BlockSpec& spec) {
  std::string markdown = boldName(isChosenByLabel(spec) ? spec.variant : block.name()) + "\n\n";
  if (spec.type == schema::BlockType::Transition && document.tree().member(block.member()) == block) {
    const language::Controller& controller = *document.controller();
    const language::Index index = indexAtMember(controller.transitions, block.member());
    if (index != language::noIndex && controller.transitions[index].wellFormed) {
      markdown += ruleSentence(controller, controller.transitions[index]) + "\n\n";
      markdown += sharedMoveParagraph(controller, index);
    }
  }
  return markdown + blockHelp(spec);
}

std::string titledHelp(std::string_view title, const schema::PropertySpec& property) {
  return boldName(title) + "\n\n" + propertyHelp(property);
}

/// What a word in a value names, to go before the help of its property. Empty if we know nothing of it.
std::string helpOfWord(const std::string& word, const schema::Scope& scope,
                       const schema::PropertySpec& property, const schema::Catalog& catalog) {
  if (const auto choice = property.findChoice(word)) {
    return boldName(word) + "\n\n" + std::string(property.choices[*choice].help);
  }
  if (property.type == schema::ValueType::OverridePath) {
    const schema::PropertySpec* overridden = schema::overriddenProperty(scope.block, catalog);
    return overridden != nullptr ? titledHelp(word, *overridden) : "";
  }
  const schema::BlockSpec* type = nullptr;
  if (property.type == schema::ValueType::OwnerName) {
    type = ownerNamed(word, catalog);
  } else if (property.type == schema::ValueType::DataTypeName) {
    type = variantNamed(blockSpec(schema::BlockType::Row), word);
  }
  return type != nullptr ? boldName(word) + "\n\n" + blockHelp(*type) : "";
}

Hover propertyHover(const Surroundings& around, const schema::Scope& scope,
                    const schema::PropertySpec& property, const schema::Catalog& catalog) {
  const std::string general = titledHelp(around.pair.name(), property);
  const syntax::Node value = around.pair.value();
  if (!value || around.token.span().start < value.span().start) {
    return {around.pair.key().span(), general};
  }
  const std::string special = helpOfWord(syntax::wordValue(around.token), scope, property, catalog);
  return {around.token.span(), special.empty() ? general : special + hoverRule + general};
}

} // namespace

std::optional<Hover> schemaHover(const language::Document& document, Offset offset,
                                 const schema::Catalog& catalog) {
  const Surroundings around = surroundingsAt(document.tree(), offset);
  const schema::Description found = schema::describeAt(document.tree(), document.kind(), offset, catalog);
  schema::Scope scope = found.scope();
  const schema::PropertySpec* property = found.property;
  if (scope.spec == nullptr) {
    scope.spec = specNamed(document.kind(), around.block.name());
    property = scope.spec != nullptr ? scope.spec->property(around.property.name()) : nullptr;
  }
  if (scope.spec == nullptr || !around.token) {
    return std::nullopt;
  }
  const schema::BlockSpec& spec = *scope.spec;
  const bool isLabel = around.token == around.block.label();
  if (around.token == around.block.keyword() || (isLabel && isChosenByLabel(spec))) {
    return Hover{around.token.span(), blockHover(document, around.block, spec)};
  }
  if (isLabel && !spec.labelHelp.empty()) {
    return Hover{around.token.span(), std::string(spec.labelHelp)};
  }
  return property != nullptr ? std::optional(propertyHover(around, scope, *property, catalog)) : std::nullopt;
}

} // namespace aetext::features
