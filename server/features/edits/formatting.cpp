#include "features/edits/formatting.hpp"

#include <aetext/parser/layout.hpp>

#include <algorithm>

namespace aetext::features {

Formatting formatDocument(const language::Document& document) {
  if (!document.tree().hasErrors()) {
    return {syntax::layoutEdits(document.tree()), std::nullopt};
  }
  const std::vector<language::Diagnostic>& diagnostics = document.diagnostics();
  const auto obstacle =
      std::find_if(diagnostics.begin(), diagnostics.end(), [](const language::Diagnostic& found) {
        return found.code == language::Code::Syntax || found.code == language::Code::Limit;
      });
  return {{}, *obstacle};
}

Formatting formatRange(const language::Document& document, Span range) {
  const Text& text = document.text();
  // A selection of whole lines ends at the start of the next, which it does not include.
  const Offset last = range.empty() ? range.end : range.end - 1;
  const Span lines{text.lineSpan(text.lineOf(range.start)).start, text.lineSpan(text.lineOf(last)).end};
  Formatting formatting = formatDocument(document);
  // Each edit is the gap before a token, and belongs to that token's line.
  std::erase_if(formatting.edits, [&](const TextEdit& edit) { return !lines.touches(edit.span.end); });
  return formatting;
}

} // namespace aetext::features
