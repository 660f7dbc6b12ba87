#include "project/suggestion.hpp"

#include "language/suggest.hpp"

#include <aetext/parser/literals.hpp>

namespace aetext::project {

std::string escapedName(std::string_view name) {
  const std::string quoted = syntax::quote(name);
  return quoted.substr(1, quoted.size() - 2);
}

void suggestName(language::Diagnostic& diagnostic, std::string_view meant) {
  diagnostic.message += " Did you mean " + language::inQuotes(meant) + "?";
  diagnostic.fixes.push_back({.title = "Change to " + language::inQuotes(meant),
                              .target = diagnostic.span,
                              .text = escapedName(meant)});
}

} // namespace aetext::project
