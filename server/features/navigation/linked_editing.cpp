#include "features/navigation/linked_editing.hpp"

#include "features/entities/resolve.hpp"
#include "features/tree_queries.hpp"

namespace aetext::features {

std::optional<LinkedSpans> linkedSpans(const Workspace& workspace, const SourceFile& file, Offset offset) {
  constexpr std::string_view insideQuotes = R"([^"\\\r\n]+)";
  constexpr std::string_view bareWord = "[A-Za-z_][A-Za-z0-9_.]*";

  const auto chosen = file.document() != nullptr ? resolve(workspace, file, offset) : std::nullopt;
  if (!chosen || !chosen->span.touches(offset) || !chosen->entity->whyNotRenamed().empty()) {
    return std::nullopt;
  }
  for (const Declaration& declaration : chosen->entity->declarations()) {
    if (declaration.path != file.path()) {
      return std::nullopt;
    }
  }
  const Text& text = file.text();
  LinkedSpans linked{{}, insideQuotes};
  for (const Mention& mention : tiedMentions(*chosen, file, Reach::File)) {
    const Span span = mention.place.span;
    // Typing would leave behind a mention that is spelt with other escapes.
    if (text.slice(span) != text.slice(chosen->span)) {
      return std::nullopt;
    }
    if (surroundingsAt(file.document()->tree(), span.start).token.is(syntax::Kind::Name)) {
      linked.wordPattern = bareWord;
    }
    linked.spans.push_back(span);
  }
  return linked;
}

} // namespace aetext::features
