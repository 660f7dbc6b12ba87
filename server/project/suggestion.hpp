#pragma once

#include "language/diagnostic.hpp"

namespace aetext::project {

/// What stands between the quotes of a string that holds `name`, in aetext and in scripts alike.
std::string escapedName(std::string_view name);

/// Adds "did you mean", and its fix, to a diagnostic whose span is the content of a string.
void suggestName(language::Diagnostic& diagnostic, std::string_view meant);

} // namespace aetext::project
