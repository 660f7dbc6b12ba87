#include "features/display/folding.hpp"

#include "features/tree_queries.hpp"

namespace aetext::features {

namespace {

class FoldCollector {
public:
  explicit FoldCollector(const Text& text) : text_(text), lineEnd_(text.lineSpan(0).end) {}

  void visit(syntax::Node node) {
    const Span span = node.span();
    moveTo(span.start);
    if (span.end <= lineEnd_) {
      return;
    }
    if (node.is(syntax::Kind::Block) || node.is(syntax::Kind::List) || node.is(syntax::Kind::Struct)) {
      addFold(node);
    }
    for (const syntax::Node child : node.children()) {
      if (!child.isToken()) {
        visit(child);
      }
    }
  }

  std::vector<Fold> take() { return std::move(folds_); }

private:
  /// Nodes come in the order of the text, so no line needs a search.
  void moveTo(Offset offset) {
    while (lineEnd_ < offset) {
      lineEnd_ = text_.lineSpan(++line_).end;
    }
  }

  void addFold(syntax::Node node) {
    const syntax::Node closer = closerOf(node);
    const bool keepsLastLine = closer && opensItsLine(text_, closer.span().start);
    const Fold fold{line_, text_.lineOf(node.span().end) - (keepsLastLine ? 1 : 0)};
    // Editors keep one fold a line.
    if (fold.firstLine < fold.lastLine && (folds_.empty() || folds_.back().firstLine != fold.firstLine)) {
      folds_.push_back(fold);
    }
  }

  const Text& text_;
  std::uint32_t line_ = 0;
  Offset lineEnd_;
  std::vector<Fold> folds_;
};

} // namespace

std::vector<Fold> folds(const language::Document& document) {
  FoldCollector collector(document.text());
  collector.visit(document.tree().root());
  return collector.take();
}

} // namespace aetext::features
