#pragma once

#include "features/changes.hpp"
#include "language/document.hpp"

namespace aetext::features {

/// What can be done with the declaration at `offset`: add a way back, share a state's moves, delete with
/// uses.
std::vector<Action> refactorings(const language::Document& document, Offset offset);

} // namespace aetext::features
