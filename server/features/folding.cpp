#include "features/folding.hpp"

#include "features/tree_queries.hpp"

namespace aetext::features {

namespace {

void collectFolds(const Text& text, syntax::Node node, std::vector<Fold>& found) {
  const Span span = node.span();
  Fold fold{text.lineOf(span.start), 0};
  if (span.end <= text.lineSpan(fold.firstLine).end) {
    return;
  }
  if (node.is(syntax::Kind::Block) || node.is(syntax::Kind::List) || node.is(syntax::Kind::Struct)) {
    const syntax::Node closer = closerOf(node);
    fold.lastLine = text.lineOf(span.end) - (closer && opensItsLine(text, closer.span().start) ? 1 : 0);
    // Editors keep one fold a line.
    if (fold.firstLine < fold.lastLine && (found.empty() || found.back().firstLine != fold.firstLine)) {
      found.push_back(fold);
    }
  }
  for (const syntax::Node child : node.children()) {
    if (!child.isToken()) {
      collectFolds(text, child, found);
    }
  }
}

} // namespace

std::vector<Fold> folds(const language::Document& document) {
  std::vector<Fold> found;
  collectFolds(document.text(), document.tree().root(), found);
  return found;
}

} // namespace aetext::features
