#pragma once

// The words and the fixes for a track that will not play as it is written.

#include "project/tracks/bound_tracks.hpp"
#include "project/tracks/player_clashes.hpp"

namespace aetext::project {

/// A track that does not bind is only off at play time, even where its code is otherwise an error.
language::Diagnostic playWarning(language::Code code, Span span, std::string message);

/// Such as `node "Arm" in hero.aeprefab`.
std::string describeNode(const WorldNode& node);

/// `node` is null for a fault that `bindAnywhere` found.
language::Diagnostic unboundWarning(const TrackFacts& track, const WorldNode* node, const Binding& binding);

/// For a track with a `heldNode`.
language::Diagnostic heldWarning(const World& world, const BoundTrack& bound, const BoundTrack& first);

/// For either of two tracks in the clips of one controller, of which `off` is turned off by the other.
language::Diagnostic displacedWarning(const BoundTrack& here, const BoundTrack& there, const BoundTrack& off,
                                      const Asset& controller);

/// For a track whose authority is not that of the first track of its property.
language::Diagnostic overruledWarning(const BoundTrack& bound, const BoundTrack& first,
                                      const Asset& controller);

language::Diagnostic clashWarning(const World& world, const PlayerClash& clash);

} // namespace aetext::project
