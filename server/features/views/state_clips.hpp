#pragma once

#include "features/change.hpp"
#include "language/simulation/rig.hpp"

namespace aetext::features {

/// For a simulation of the controller in `file`. Outside a project, no clip is known.
std::shared_ptr<const language::Rig> rigOf(const Workspace& workspace, const SourceFile& file);

/// What the project knows about the clip that a state plays.
struct StateClip {
  /// Empty if the id is unknown.
  std::string name;
  float length = language::assumedClipLength;
  bool lengthAssumed = true;
  /// The state's own mode, or else the clip's.
  language::LoopMode loop = language::LoopMode::Once;
};

/// Empty for a state without a clip.
std::optional<StateClip> clipOfState(const Workspace& workspace, const SourceFile& file,
                                     const language::State& state);

/// The sprite that stands for a state in the graph: the one in the middle of its clip. A large graph has
/// none.
std::optional<language::AssetId> thumbnailOfState(const Workspace& workspace, const SourceFile& file,
                                                  const language::State& state);

} // namespace aetext::features
