#pragma once

#include "language/controllers/checks/check_context.hpp"

namespace aetext::language {

/// Hints at states, and groups of them, that the machine enters and never leaves by their own transitions.
/// The subjects of a hint are its states. Silent if a broken transition might be the way out.
void checkDeadEnds(const CheckContext& context);

/// Makes the state go to the entry when it is over.
Fix wayBackToEntry(const syntax::Tree& tree, const Controller& controller, Index state);

} // namespace aetext::language
