#include "features/display/selection_ranges.hpp"

#include <aetext/parser/literals.hpp>

namespace aetext::features {

std::vector<Span> selectionRanges(const language::Document& document, Offset offset) {
  std::vector<Span> outermostFirst{{0, document.text().size()}};
  const auto narrowTo = [&](Span span) {
    const Span outer = outermostFirst.back();
    if (span.touches(offset) && span != outer && outer.start <= span.start && span.end <= outer.end) {
      outermostFirst.push_back(span);
    }
  };
  for (const syntax::Node node : document.tree().pathAt(offset)) {
    narrowTo(node.span());
    if (const syntax::Block block{node}) {
      narrowTo(block.headSpan());
    } else if (node.is(syntax::Kind::String)) {
      narrowTo(syntax::wordSpan(node));
    }
  }
  return {outermostFirst.rbegin(), outermostFirst.rend()};
}

} // namespace aetext::features
