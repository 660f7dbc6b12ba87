#pragma once

#include "features/entities/entity.hpp"

namespace aetext::features {

/// Why the editor would not edit a closed file at the places that we mean. Empty if it would.
std::string objectionToClosedFile(const Origin& origin, const SourceFile& file);

/// Gives each mention the new name, or its own replacement, and passes the gate. Those of one file follow
/// each other in `mentions`.
Change respellAll(const Origin& origin, const std::vector<Mention>& mentions, std::string_view newName);

} // namespace aetext::features
