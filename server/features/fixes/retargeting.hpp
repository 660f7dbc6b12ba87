#pragma once

#include "features/entities/entity.hpp"

namespace aetext::features {

/// For the track whose label is at `label` and leads to no node: each action points it at a likely one, along
/// with the tracks of every clip that go wrong in the same way.
std::vector<Action> retargetings(const Origin& origin, Span label);

} // namespace aetext::features
