#include "project/checks/suggestion.hpp"

#include "language/wording.hpp"

#include <aetext/parser/literals.hpp>

namespace aetext::project {

void suggestName(language::Diagnostic& diagnostic, std::string_view meant) {
  diagnostic.message += language::didYouMean(meant);
  diagnostic.fixes.push_back({.title = "Change to " + language::inQuotes(meant),
                              .target = diagnostic.span,
                              .text = language::escapedName(meant)});
}

} // namespace aetext::project
