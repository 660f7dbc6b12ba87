#pragma once

#include <aetext/parser/syntax_error.hpp>

namespace aetext::syntax {

/// For a line that ends inside a string: the string that most likely lacks a quote, and which quote that is.
SyntaxError guessBrokenString(std::string_view text, Span line);

/// Where a string most likely ends whose opening quote is `quote` and that has no closing one.
Offset guessStringEnd(std::string_view text, Span quote);

} // namespace aetext::syntax
