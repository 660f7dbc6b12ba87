#include "features/linked_editing.hpp"

#include "features/symbols.hpp"

namespace aetext::features {

std::optional<LinkedSpans> linkedSpans(const language::Document& document, Offset offset) {
  constexpr std::string_view insideQuotes = R"([^"\\\r\n]+)";
  constexpr std::string_view bareWord = "[A-Za-z_][A-Za-z0-9_.]*";

  const std::optional<SymbolMention> chosen = symbolAt(document, offset);
  if (!chosen || !chosen->span.touches(offset)) {
    return std::nullopt;
  }
  LinkedSpans linked{{}, insideQuotes};
  for (const Mention& mention : mentionsTiedTo(document, *chosen)) {
    // Typing would leave behind a mention that is spelt with other escapes.
    if (document.text().slice(mention.span) != document.text().slice(chosen->span)) {
      return std::nullopt;
    }
    if (mention.node.is(syntax::Kind::Name)) {
      linked.wordPattern = bareWord;
    }
    linked.spans.push_back(mention.span);
  }
  return linked;
}

} // namespace aetext::features
