#include "project/checks/suggestion.hpp"

#include "base/strings.hpp"

#include <aetext/parser/literals.hpp>

namespace aetext::project {

void suggestName(language::Diagnostic& diagnostic, std::string_view meant) {
  diagnostic.message += didYouMean(meant);
  diagnostic.fixes.push_back(
      {.title = "Change to " + inQuotes(meant), .target = diagnostic.span, .text = escapedName(meant)});
}

} // namespace aetext::project
