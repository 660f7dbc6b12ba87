#pragma once

#include "language/controllers/checks/check_context.hpp"
#include "language/controllers/declarations.hpp"

namespace aetext::language {

/// Names that are declared twice or not at all, conds that do not suit their param, and self-transitions.
void checkNames(const CheckContext& context, const std::vector<EntryField>& entries,
                const std::vector<StrayMember>& strays);

} // namespace aetext::language
