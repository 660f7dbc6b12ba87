#pragma once

#include "features/change.hpp"

namespace aetext::features {

/// For `old-version`: sets `version=1`, and gives each `pos` the name that it has there.
std::vector<Action> sceneUpgrades(const SourceFile& scene);

} // namespace aetext::features
