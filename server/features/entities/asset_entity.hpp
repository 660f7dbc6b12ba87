#pragma once

#include "features/entities/entity.hpp"

namespace aetext::features {

/// In an `asset("…")`, where a `.meta` declares the id, or on the root keyword of the asset's own file.
std::optional<Resolved> resolveAsset(const Origin& origin, Offset offset);

} // namespace aetext::features
