#include "features/edits/on_type_formatting.hpp"

#include "features/edits/formatting.hpp"
#include "features/edits/text_edits.hpp"
#include "features/tree_queries.hpp"

namespace aetext::features {

namespace {

/// The innermost block, list or struct that is open at `offset`.
syntax::Node containerOpenAt(const syntax::Tree& tree, Offset offset) {
  syntax::Node innermost;
  for (const syntax::Node node : ancestorsOf(tree, tree.tokenBefore(offset))) {
    const bool hasOpened =
        node.is(syntax::Kind::List) || node.is(syntax::Kind::Struct) || syntax::Block(node).openingBrace();
    const syntax::Node closer = hasOpened ? closerOf(node) : syntax::Node();
    if (hasOpened && (!closer || offset <= closer.span().start)) {
      innermost = node;
    }
  }
  return innermost;
}

std::vector<TextEdit> indentLineAt(const syntax::Tree& tree, Offset offset) {
  const Text& text = tree.text();
  const Offset lineStart = text.lineSpan(text.lineOf(offset)).start;
  const syntax::Node container = containerOpenAt(tree, lineStart);
  if (!container) {
    return {};
  }
  const Span indent{lineStart, lineStart + static_cast<Offset>(text.indentAt(lineStart).size())};
  std::string wanted(text.indentAt(container.span().start));
  const syntax::Node closer = closerOf(container);
  if (!closer || closer.span().start != indent.end) {
    wanted += indentUnit(tree);
  }
  if (text.slice(indent) == wanted) {
    return {};
  }
  return {{indent, wanted}};
}

} // namespace

std::vector<TextEdit> formatOnType(const language::Document& document, Offset offset, char typed) {
  const syntax::Tree& tree = document.tree();
  if (typed == '\n') {
    return indentLineAt(tree, offset);
  }
  const syntax::Node brace = tree.tokenBefore(offset);
  if (typed != '}' || !brace.is(syntax::Kind::RightBrace) || brace.span().end != offset) {
    return {};
  }
  if (!tree.hasErrors()) {
    return formatRange(document, surroundingsOf(tree, brace).holder.span()).edits;
  }
  return opensItsLine(tree.text(), brace.span().start) ? indentLineAt(tree, offset) : std::vector<TextEdit>();
}

} // namespace aetext::features
