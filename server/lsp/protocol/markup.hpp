#pragma once

#include "base/json_writer.hpp"
#include "features/markdown.hpp"

namespace aetext::lsp {

/// A `MarkupContent`.
inline void writeMarkup(JsonWriter& out, const std::string& markdown, bool clientTakesMarkdown) {
  out.beginObject().field("kind", clientTakesMarkdown ? "markdown" : "plaintext");
  out.field("value", clientTakesMarkdown ? markdown : features::stripMarkdown(markdown)).endObject();
}

} // namespace aetext::lsp
