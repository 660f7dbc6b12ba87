#pragma once

#include "features/entities/entity.hpp"

namespace aetext::features {

/// The last resort for text from which the game gets nothing: it removes the smallest item, pair or block
/// around the diagnostic that can go on its own. Empty for the codes of which that is not true.
std::vector<language::Fix> droppingFixes(const Origin& origin, const language::Diagnostic& diagnostic);

} // namespace aetext::features
