#pragma once

#include "language/controllers/declarations.hpp"

namespace aetext::language {

/// Resolves every name, decides what is sound, and groups the transitions by state. It reports nothing.
void link(Controller& controller, const syntax::Tree& tree, const std::vector<EntryField>& entries);

} // namespace aetext::language
