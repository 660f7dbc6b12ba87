#pragma once

// Components as tracks see them.

#include "language/clips/clip.hpp"
#include "schema/components.hpp"

namespace aetext::project {

inline constexpr std::string_view transformName = "transform";
/// A script counts as a component.
using schema::scriptPrefix;
inline constexpr std::string_view animatorName = "animation.Animator";
inline constexpr std::string_view animationPlayerName = "animation.AnimationPlayer";
inline constexpr std::string_view bodyName = "physics.Body2D";
inline constexpr std::string_view motionName = "gameplay.Motion2D";

inline bool drawsWithMaterial(std::string_view component) {
  return component == "engine.SpriteRenderer" || component == "engine.Mesh2D";
}

/// `engine.Camera2D` for `engine.Camera`. Any other name stays as it is.
std::string_view presentComponentName(std::string_view name);

/// The choice that the engine takes an enum field's text for: a number counts from 0, and a string is the
/// first. Without text, the default.
std::string_view choiceAsRead(const schema::PropertySpec& field, std::string_view written);

struct ComponentField {
  std::string_view name;
  language::TrackKind kind = language::TrackKind::Unknown;
};

/// The fields of a component or a transform that a track can drive.
std::vector<ComponentField> animatableFields(const schema::BlockSpec& spec);
std::vector<ComponentField> transformFields(bool is3d);

/// Whether a track of kind `track` can drive a field of kind `field`.
bool interchangeable(language::TrackKind track, language::TrackKind field);

} // namespace aetext::project
