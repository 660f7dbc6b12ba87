#pragma once

#include "language/simulation/simulation.hpp"

namespace aetext::features {

/// How to draw a clip's character at one moment.
struct Pose {
  language::AssetId sprite;
  bool flipX = false;
  language::Lanes tint = {1, 1, 1, 1};
  /// Its width and height, as multiples of the scene's, or else of those at which the clip ends.
  std::array<float, 2> stretch = {1, 1};
};

/// Of the animated node, or else of the first node that has sprites. Empty if the clip shows no sprite.
/// `time` lies within the clip.
std::optional<Pose> poseAt(const language::Clip& clip, float time);
/// The same for what a simulation has written so far, and what it has kept.
std::optional<Pose> poseOf(const language::Simulation& simulation);

} // namespace aetext::features
