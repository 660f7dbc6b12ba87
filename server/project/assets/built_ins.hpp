#pragma once

// What every project has, because the engine brings it along.

#include "project/index/facts.hpp"

namespace aetext::project {

/// Whether the id lies in the engine's own range, which holds more than we list.
bool isBuiltIn(AssetId id);
std::vector<Asset> builtInAssets();
/// Null unless it is the id of `engine/anim/platformer`.
const ControllerFacts* builtInController(AssetId id);
const std::vector<EventDeclaration>& builtInEvents();

} // namespace aetext::project
