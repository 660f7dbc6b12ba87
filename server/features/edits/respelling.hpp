#pragma once

#include "features/entities/entity.hpp"

namespace aetext::features {

/// Gives each mention the new name, or its own replacement, and passes the gate. Those of one file follow
/// each other in `mentions`.
Change respellAll(const Origin& origin, const std::vector<Mention>& mentions, std::string_view newName);

} // namespace aetext::features
