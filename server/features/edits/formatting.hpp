#pragma once

#include "language/document.hpp"

namespace aetext::features {

struct Formatting {
  /// Of white space only.
  std::vector<TextEdit> edits;
  /// The syntax error for which the file was left alone.
  std::optional<language::Diagnostic> obstacle;
};

Formatting formatDocument(const language::Document& document);
/// Only the lines that `range` touches.
Formatting formatRange(const language::Document& document, Span range);

} // namespace aetext::features
