#pragma once

// What every project has, because the engine brings it along.

#include "project/index/facts.hpp"

namespace aetext::project {

/// The first half of each id of the engine's.
inline constexpr std::uint64_t builtInPrefix = 0xae90000000000000;

/// Whether the id lies in the engine's own range, which holds more than we list.
bool isBuiltIn(AssetId id);
std::vector<Asset> builtInAssets();
/// Null unless it is the id of `engine/anim/platformer`.
const ControllerFacts* builtInController(AssetId id);
/// What a clip that has no text drives: one of the engine's, or of an `.aeart`. Null for any other asset.
const ClipFacts* textlessClip(const Asset& asset);
const std::vector<EventDeclaration>& builtInEvents();

} // namespace aetext::project
