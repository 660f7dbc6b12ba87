#pragma once

#include "features/change.hpp"

namespace aetext::features {

/// What can be done with the declaration at `offset`: add a way back, share a state's moves, delete with
/// uses.
std::vector<Action> refactorings(const SourceFile& file, Offset offset);

} // namespace aetext::features
