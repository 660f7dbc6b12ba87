#pragma once

// The edits of clips that mend a controller's `stuck-value` and `lost-event`. The origin must be in a
// project.

#include "features/entities/entity.hpp"

namespace aetext::features {

std::vector<Action> stuckValueFixes(const Origin& origin, const language::Diagnostic& diagnostic);
std::vector<Action> lostEventFixes(const Origin& origin, const language::Diagnostic& diagnostic);

} // namespace aetext::features
