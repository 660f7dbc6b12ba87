#pragma once

// The engine's components whose fields a track can drive. Many more exist, so an unlisted name proves
// nothing.

#include "language/clip.hpp"
#include "project/assets.hpp"

namespace aetext::project {

inline constexpr std::string_view transformName = "transform";
/// A script counts as a component whose name starts with this.
inline constexpr std::string_view scriptPrefix = "script/";
inline constexpr std::string_view animatorName = "animation.Animator";
inline constexpr std::string_view animationPlayerName = "animation.AnimationPlayer";
inline constexpr std::string_view bodyName = "physics.Body2D";

struct ComponentField {
  std::string_view name;
  language::TrackKind kind = language::TrackKind::Unknown;
};

struct ComponentSpec {
  std::string_view fullName;
  std::vector<ComponentField> fields;
  /// Whether its int fields might be enums, and the reverse.
  bool intsUnverified = false;
};

const std::vector<ComponentSpec>& builtInComponents();
/// By its full or its short name.
const ComponentSpec* findComponent(std::string_view name);
const ComponentSpec& transformSpec(bool is3d);

/// `SpriteRenderer` for `engine.SpriteRenderer`, and `Brain` for `script/game.fox.Brain`.
std::string_view shortNameOf(std::string_view component);

/// Whether a track of kind `track` can drive a field of kind `field`.
bool interchangeable(language::TrackKind track, language::TrackKind field);

/// What kind of asset belongs in a component's field.
AssetKind assetKindOfField(std::string_view component, std::string_view field);

} // namespace aetext::project
