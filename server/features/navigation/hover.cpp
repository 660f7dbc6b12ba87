#include "features/navigation/hover.hpp"

#include "base/strings.hpp"
#include "features/entities/resolve.hpp"
#include "features/markdown.hpp"
#include "features/phrases.hpp"
#include "features/refactorings/shared_moves.hpp"
#include "features/tree_queries.hpp"

#include <aetext/parser/literals.hpp>

namespace aetext::features {

namespace {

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

std::string propertyNames(const schema::BlockSpec& spec, schema::Place place, std::string_view title) {
  std::string names;
  for (const schema::PropertySpec& property : spec.properties) {
    if (property.place == place) {
      names += (names.empty() ? "`" : ", `") + std::string(property.name) + "`";
      names += property.required ? " (required)" : "";
    }
  }
  return names.empty() ? names : "\n\n" + std::string(title) + names;
}

std::string blockHover(const language::Document& document, syntax::Block block,
                       const schema::BlockSpec& spec) {
  std::string markdown = boldName(spec.name) + "\n\n";
  if (spec.type == schema::BlockType::Transition && document.tree().member(block.member()) == block) {
    const language::Controller& controller = *document.controller();
    const language::Index index = indexAtMember(controller.transitions, block.member());
    if (index != language::noIndex && controller.transitions[index].wellFormed) {
      markdown += ruleSentence(controller, controller.transitions[index]) + "\n\n";
      markdown += sharedMoveParagraph(controller, index);
    }
  }
  return markdown + std::string(spec.help) + propertyNames(spec, schema::Place::Attribute, "Attributes: ") +
         propertyNames(spec, schema::Place::Field, "Fields: ");
}

Hover propertyHover(const Surroundings& around, const schema::PropertySpec& property) {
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
  const schema::BlockSpec* spec = specNamed(document.kind(), around.block.name());
  if (spec == nullptr || !around.token) {
    return std::nullopt;
  }
  if (around.token == around.block.keyword()) {
    return Hover{around.token.span(), blockHover(document, around.block, *spec)};
  }
  if (around.token == around.block.label() && !spec->labelHelp.empty()) {
    return Hover{around.token.span(), std::string(spec->labelHelp)};
  }
  if (const schema::PropertySpec* property = spec->property(around.property.name())) {
    return propertyHover(around, *property);
  }
  return std::nullopt;
}

} // namespace

std::string pictureParagraphs(const project::Picture& picture) {
  return "\n\n![sprite](" + picture.uri + ")\n\n" + std::to_string(picture.width) + " × " +
         std::to_string(picture.height) + " pixels";
}

std::optional<Hover> hover(const Workspace& workspace, const SourceFile& file, Offset offset) {
  if (const std::optional<Resolved> resolved = resolve(workspace, file, offset)) {
    if (std::string markdown = resolved->entity->describe(); !markdown.empty()) {
      return Hover{resolved->span, std::move(markdown), resolved->entity->sprite()};
    }
  }
  return file.document() != nullptr ? schemaHover(*file.document(), offset) : std::nullopt;
}

} // namespace aetext::features
