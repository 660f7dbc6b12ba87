#pragma once

#include "language/diagnostic.hpp"

namespace aetext::project {

/// Adds "did you mean", and its fix, to a diagnostic whose span is the content of a string.
void suggestName(language::Diagnostic& diagnostic, std::string_view meant);

} // namespace aetext::project
