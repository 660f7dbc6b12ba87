#include "features/navigation.hpp"

#include "features/symbols.hpp"
#include "features/tree_queries.hpp"

namespace aetext::features {

namespace {

std::vector<syntax::Block> anyTransitionBlocks(const language::Document& document) {
  std::vector<syntax::Block> blocks;
  const language::Controller& controller = *document.controller();
  blocks.reserve(controller.anyTransitions.size());
  for (const language::Index transition : controller.anyTransitions) {
    blocks.emplace_back(document.tree().member(controller.transitions[transition].member));
  }
  return blocks;
}

std::optional<Jump> jumpToAttribute(Span origin, syntax::Block block, std::string_view name) {
  const syntax::Node value = block.attribute(name).value();
  return value ? std::optional(Jump{origin, block.span(), value.span()}) : std::nullopt;
}

} // namespace

std::optional<Jump> definition(const language::Document& document, Offset offset) {
  const std::optional<SymbolMention> mention = symbolAt(document, offset);
  const std::optional<Span> name = mention ? declarationOf(document, mention->symbol) : std::nullopt;
  if (!name) {
    return std::nullopt;
  }
  return Jump{mention->span, surroundingsAt(document.tree(), name->start).block.span(), *name};
}

std::optional<Jump> typeDefinition(const language::Document& document, Offset offset) {
  if (const std::optional<Jump> jump = definition(document, offset)) {
    const syntax::Block declaration = surroundingsAt(document.tree(), jump->selection.start).block;
    return jumpToAttribute(jump->origin, declaration, declaration.name() == "param" ? "kind" : "clip");
  }
  const Surroundings around = surroundingsAt(document.tree(), offset);
  if (document.kind() == language::FileKind::Clip && around.token && around.block.name() == "key") {
    return jumpToAttribute(around.token.span(), around.parent, "kind");
  }
  return std::nullopt;
}

std::vector<Jump> implementations(const language::Document& document, Offset offset) {
  std::vector<Jump> jumps;
  if (const std::optional<Span> any = anySourceAt(document, offset)) {
    for (const syntax::Block transition : anyTransitionBlocks(document)) {
      jumps.push_back({*any, transition.span(), transition.headSpan()});
    }
  } else if (const std::optional<SymbolMention> chosen = symbolAt(document, offset)) {
    for (const Mention& mention : mentionsOf(document, chosen->symbol)) {
      const syntax::Block transition(document.tree().member(mention.node.member()));
      const bool isParam = chosen->symbol.kind == language::SymbolKind::Param;
      const bool isNew = jumps.empty() || jumps.back().target != transition.span();
      if (isNew && transition.name() == "transition" && (isParam || mention.node == transition.label())) {
        jumps.push_back({chosen->span, transition.span(), transition.headSpan()});
      }
    }
  }
  return jumps;
}

std::vector<Span> references(const language::Document& document, Offset offset, Declarations declarations) {
  std::vector<Span> spans;
  for (const Highlight& place : highlights(document, offset)) {
    if (!place.declares || declarations == Declarations::Include) {
      spans.push_back(place.span);
    }
  }
  return spans;
}

std::vector<Highlight> highlights(const language::Document& document, Offset offset) {
  std::vector<Highlight> places;
  if (anySourceAt(document, offset)) {
    for (const syntax::Block transition : anyTransitionBlocks(document)) {
      places.push_back({nameSpanOf(transition)});
    }
  } else if (const std::optional<SymbolMention> chosen = symbolAt(document, offset)) {
    for (const Mention& mention : mentionsOf(document, chosen->symbol)) {
      places.push_back({mention.span, mention.role != MentionRole::Use});
    }
  }
  return places;
}

} // namespace aetext::features
