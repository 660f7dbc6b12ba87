#pragma once

#include "features/entities/entity.hpp"

namespace aetext::features {

/// The fixes that change another file, or choose among the things of the project, which a diagnostic cannot
/// carry with it. None for a lone file.
std::vector<Action> projectFixes(const Origin& origin, const language::Diagnostic& diagnostic);

} // namespace aetext::features
