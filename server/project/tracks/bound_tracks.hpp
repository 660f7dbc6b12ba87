#pragma once

// Which tracks of an Animator or an AnimationPlayer play. The engine binds them in the order of the states,
// and the first to claim a property keeps it.

#include "language/clips/track_paths.hpp"
#include "project/index/facts.hpp"
#include "project/scenes/world.hpp"

#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

namespace aetext::project {

class Project;

enum class TrackFate : std::uint8_t {
  /// As far as we can tell.
  Plays,
  /// Its node or its prop is not there, or it is a simulation track of an unscaled player.
  Unbound,
  /// A Motion2D or a body keeps the transform to itself.
  Held,
  /// The first track of its property has another kind, or drives other lanes of it.
  OtherKind,
  Overlapped,
};

struct BoundTrack {
  const Asset* clip = nullptr;
  const TrackFacts* track = nullptr;
  /// With the component's full name, where its node is known.
  language::PropertyPath property;
  TrackFate fate = TrackFate::Unbound;
  /// The first node that it binds to; `noNode` if none is known.
  NodeIndex node = noNode;
  /// The place of the track that claimed the property, and whose authority counts. It may be this one's.
  std::size_t first = 0;
  /// The places of tracks in other clips that this one turns off: at most one for each fate.
  std::vector<std::size_t> displaced = {};
  /// The first node on which `holdOn` finds something, or `noNode`.
  NodeIndex heldNode = noNode;
};

struct BoundTracks {
  std::vector<BoundTrack> tracks;
  /// Where the tracks of each clip start.
  std::unordered_map<AssetId, std::size_t> starts;
  /// The place from which nothing was bound, for want of budget.
  std::optional<std::size_t> gaveUpAt;

  /// By its place in `ClipFacts::tracks`. Null if the player has no such track, or it was not reached.
  const BoundTrack* find(AssetId clip, std::size_t index) const;
};

/// The clips of a controller in the order of its states, each once; for a clip, that one.
std::vector<AssetId> clipsOfPlayed(const Project& project, AssetId played);

/// The node's Animator or AnimationPlayer that plays it. The node must be among `World::playersOf(played)`.
const Component& playerOn(const WorldNode& node, AssetId played);

/// `played` is a controller or a clip. Of several players, a track is unbound only if it is so on all.
BoundTracks bindTracks(const Project& project, AssetId played, std::span<const NodeIndex> players);

/// The same for clips that need not be saved in a controller. With `noNode`, every path and prop is taken to
/// exist.
BoundTracks bindToAnimator(const Project& project, std::span<const AssetId> clips, NodeIndex player);

} // namespace aetext::project
