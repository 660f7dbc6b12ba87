#pragma once

#include "language/document.hpp"

namespace aetext::features {

struct Hover {
  Span span;
  std::string markdown;
};

std::optional<Hover> hover(const language::Document& document, Offset offset);

/// The Markdown that a hover on that state or param shows. Empty if it is not declared.
std::string symbolHelp(const language::Document& document, const language::Symbol& symbol);

} // namespace aetext::features
