#include "features/navigation/navigation.hpp"

#include "features/entities/resolve.hpp"
#include "features/entities/symbol_mentions.hpp"
#include "features/tree_queries.hpp"

namespace aetext::features {

namespace {

std::optional<Jump> jumpToAttribute(Span origin, syntax::Block block, std::string_view name) {
  const syntax::Node value = block.attribute(name).value();
  return value ? std::optional(Jump{origin, block.span(), value.span()}) : std::nullopt;
}

} // namespace

std::vector<Jump> definitions(const Workspace& workspace, const SourceFile& file, Offset offset) {
  std::vector<Jump> jumps;
  if (const std::optional<Resolved> resolved = resolve(workspace, file, offset)) {
    for (Declaration& declaration : resolved->entity->declarations()) {
      jumps.push_back({resolved->span, declaration.whole, declaration.name, std::move(declaration.path)});
    }
  }
  return jumps;
}

std::vector<Location> references(const Workspace& workspace, const SourceFile& file, Offset offset,
                                 Declarations declarations) {
  std::vector<Location> places;
  if (const std::optional<Resolved> resolved = resolve(workspace, file, offset)) {
    for (Mention& mention : orderedMentions(*resolved->entity, file, Reach::Workspace)) {
      if (mention.role == MentionRole::Use || declarations == Declarations::Include) {
        places.push_back(std::move(mention.place));
      }
    }
  }
  return places;
}

std::vector<Highlight> highlights(const Workspace& workspace, const SourceFile& file, Offset offset) {
  std::vector<Highlight> places;
  if (const std::optional<Resolved> resolved = resolve(workspace, file, offset)) {
    for (const Mention& mention : orderedMentions(*resolved->entity, file, Reach::File)) {
      places.push_back({mention.place.span, mention.role != MentionRole::Use});
    }
  }
  return places;
}

std::optional<Jump> typeDefinition(const language::Document& document, Offset offset) {
  const std::optional<SymbolMention> named = symbolAt(document, offset);
  if (const std::optional<Span> label = named ? declarationOf(document, named->symbol) : std::nullopt) {
    const syntax::Block declaration = surroundingsAt(document.tree(), label->start).block;
    return jumpToAttribute(named->span, declaration, declaration.name() == "param" ? "kind" : "clip");
  }
  const Surroundings around = surroundingsAt(document.tree(), offset);
  if (document.kind() == schema::FileKind::Clip && around.token && around.block.name() == "key") {
    return jumpToAttribute(around.token.span(), around.parent, "kind");
  }
  return std::nullopt;
}

std::vector<Jump> implementations(const language::Document& document, Offset offset) {
  std::vector<Jump> jumps;
  if (const std::optional<Span> any = anySourceAt(document, offset)) {
    const language::Controller& controller = *document.controller();
    for (const language::Index index : controller.anyTransitions) {
      const syntax::Block transition(document.tree().member(controller.transitions[index].member));
      jumps.push_back({*any, transition.span(), transition.headSpan()});
    }
  } else if (const std::optional<SymbolMention> chosen = symbolAt(document, offset)) {
    for (const SymbolPlace& place : placesOf(document, chosen->symbol)) {
      const syntax::Block transition(document.tree().member(place.node.member()));
      const bool isParam = chosen->symbol.kind == language::SymbolKind::Param;
      const bool isNew = jumps.empty() || jumps.back().target != transition.span();
      if (isNew && transition.name() == "transition" && (isParam || place.node == transition.label())) {
        jumps.push_back({chosen->span, transition.span(), transition.headSpan()});
      }
    }
  }
  return jumps;
}

} // namespace aetext::features
