#include "features/navigation/linked_editing.hpp"

#include "features/entities/resolve.hpp"
#include "features/tree_queries.hpp"

namespace aetext::features {

std::optional<LinkedSpans> linkedSpans(const Workspace& workspace, const SourceFile& file, Offset offset) {
  constexpr std::string_view insideQuotes = R"([^"\\\r\n]+)";
  constexpr std::string_view bareWord = "[A-Za-z_][A-Za-z0-9_.]*";

  const auto chosen = file.document() != nullptr ? resolve(workspace, file, offset) : std::nullopt;
  // Every other name is mostly used in other files, which typing would leave behind.
  if (!chosen || file.document()->controller() == nullptr || !chosen->span.touches(offset) ||
      !chosen->entity->whyNotRenamed().empty()) {
    return std::nullopt;
  }
  const Text& text = file.text();
  LinkedSpans linked{{}, insideQuotes};
  const std::vector<Mention> mentions = orderedMentions(*chosen->entity, file, Reach::File);
  for (const Mention& mention : tiedMentions(mentions, {file.path(), chosen->span})) {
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
