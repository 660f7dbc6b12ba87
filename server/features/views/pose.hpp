#pragma once

// How to draw a character at one moment: its scene's nodes, with what the clips have written over them.

#include "features/change.hpp"
#include "language/simulation/simulation.hpp"

namespace aetext::features {

/// From a node's space to the character's, as SVG's `matrix(a b c d e f)`. Y points down.
using Placement = std::array<float, 6>;
using Extent = std::array<float, 2>;

struct PosedSprite {
  std::string node;
  /// With its flips.
  Placement placement = {};
  language::AssetId sprite;
  /// In units. Zeros if neither the node nor a picture gives it.
  Extent size = {};
  Extent origin = {};
  language::Lanes tint = {};
  bool additive = false;
};

struct PosedHitbox {
  std::string node;
  Placement placement = {};
  language::Lanes area = {};
  bool active = false;
};

struct Pose {
  /// These four are of the leading sprite: the nearest to the root that a clip drives, or else the nearest.
  language::AssetId sprite;
  bool flipX = false;
  language::Lanes tint = {1, 1, 1, 1};
  /// Its width and height, as multiples of the scene's, or else of those at which the clip ends.
  Extent stretch = {1, 1};

  /// In the order of drawing.
  std::vector<PosedSprite> sprites;
  std::vector<PosedHitbox> hitboxes;
  float pixelsPerUnit = 1;
};

/// For the clip in `file`, on the first node that plays it. `time` lies within the clip. Empty if there is
/// nothing to see.
std::optional<Pose> poseAt(const Workspace& workspace, const SourceFile& file, float time);
/// The same for what a simulation of the controller in `file` has written so far, and what it has kept.
std::optional<Pose> poseOf(const Workspace& workspace, const SourceFile& file,
                           const language::Simulation& simulation);

/// That of the animated node, or else of the first track that has sprites.
std::optional<language::AssetId> leadingSpriteAt(const language::Clip& clip, float time);

} // namespace aetext::features
