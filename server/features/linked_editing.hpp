#pragma once

#include "language/document.hpp"

namespace aetext::features {

struct LinkedSpans {
  /// They all hold the same text.
  std::vector<Span> spans;
  /// A regular expression for the texts that are valid in all of them.
  std::string_view wordPattern;
};

/// The mentions of the state or param at `offset`, to be typed over together.
std::optional<LinkedSpans> linkedSpans(const language::Document& document, Offset offset);

} // namespace aetext::features
