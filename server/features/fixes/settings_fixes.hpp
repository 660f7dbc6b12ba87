#pragma once

#include "features/entities/entity.hpp"

namespace aetext::features {

/// For an event, an input action, a context or a layer that `project.aego` lacks, wherever it is named: its
/// declaration or, where that cannot be written, the few names that the game has instead.
std::vector<Action> undeclaredNameFixes(const Origin& origin, const language::Diagnostic& diagnostic);

} // namespace aetext::features
