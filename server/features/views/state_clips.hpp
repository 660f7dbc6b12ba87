#pragma once

#include "features/change.hpp"
#include "features/views/pose.hpp"

namespace aetext::features {

/// The seconds that stand in for the length of a clip that cannot be found.
inline constexpr float assumedClipLength = 1;

/// What the project knows about the clip that a state plays.
struct StateClip {
  /// Empty if the id is unknown.
  std::string name;
  float length = assumedClipLength;
  bool lengthAssumed = true;
  /// The state's own mode, or else the clip's.
  language::LoopMode loop = language::LoopMode::Once;
};

/// Empty for a state without a clip.
std::optional<StateClip> clipOfState(const Workspace& workspace, const SourceFile& file,
                                     const language::State& state);

/// What the clip with that id shows at a time within it. It reads the clip's file.
std::optional<Pose> poseOfClip(const Workspace& workspace, const SourceFile& file, language::AssetId clip,
                               float time);

/// The sprite that stands for a state in the graph: the one in the middle of its clip. A large graph has
/// none.
std::optional<language::AssetId> thumbnailOfState(const Workspace& workspace, const SourceFile& file,
                                                  const language::State& state);

} // namespace aetext::features
