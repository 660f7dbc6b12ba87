#pragma once

// Which tracks of an Animator or an AnimationPlayer play. The engine binds them in the order of the states,
// and the first to claim a property keeps it.

#include "language/clips/track_paths.hpp"
#include "project/index/facts.hpp"
#include "project/scenes/binding.hpp"

#include <span>
#include <unordered_map>
#include <unordered_set>
#include <vector>

namespace aetext::project {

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

/// What a track finds on its players. No other track has a say in it, so it outlasts their edits.
struct TrackReach {
  /// What it was worked out from.
  std::string target;
  std::string prop;
  language::TrackKind kind = language::TrackKind::Unknown;

  /// With the component's full name, where its node is known.
  language::PropertyPath property;
  std::vector<PathEnd> ends;
  /// Equal for tracks that drive one field of one node. Empty if it surely binds nowhere.
  std::string claim = {};
  /// The first node that it binds to; `noNode` if none is known.
  NodeIndex node = noNode;
  /// The first node that its prop does not fit, or `noNode`; and why.
  NodeIndex misfitNode = noNode;
  Binding misfit = {};
  /// The first uncertain node that its path meets, or `noNode`.
  NodeIndex doubtfulNode = noNode;
};

struct BoundTrack : TrackReach {
  const Asset* clip = nullptr;
  const TrackFacts* track = nullptr;
  /// The place of the track that claimed the property, and whose authority counts. It may be this one's.
  std::size_t first = 0;
  TrackFate fate = TrackFate::Unbound;
  /// The places of tracks in other clips that this one turns off: at most one for each fate.
  std::vector<std::size_t> displaced = {};
  /// The first node on which `holdOn` finds something, or `noNode`.
  NodeIndex heldNode = noNode;
};

struct BoundTracks {
  std::vector<BoundTrack> tracks;
  /// Where the tracks of each clip start.
  std::unordered_map<AssetId, std::size_t> starts;
  /// The later tracks are left out, for want of budget.
  bool gaveUp = false;

  /// By its place in `ClipFacts::tracks`. Null if the player has no such track, or it was not reached.
  const BoundTrack* find(AssetId clip, std::size_t index) const;
};

/// Each once, in the order in which an Animator binds them.
template <typename State>
std::vector<AssetId> clipsOf(const std::vector<State>& states) {
  std::vector<AssetId> clips;
  std::unordered_set<AssetId> seen;
  for (const State& state : states) {
    if (!state.clip.isNone() && seen.insert(state.clip).second) {
      clips.push_back(state.clip);
    }
  }
  return clips;
}

/// Those of a controller, or a clip itself. Some may not exist.
std::vector<AssetId> clipsOfPlayed(const Project& project, AssetId played);

/// The node's Animator or AnimationPlayer that plays it. The node must be among `World::playersOf(played)`.
const Component& playerOn(const WorldNode& node, AssetId played);

/// `played` is a controller or a clip. Of several players, a track is unbound only if it is so on all.
/// `earlier` spares work, if nothing but clips and controllers has changed since it was made for these
/// players.
BoundTracks bindTracks(const Project& project, AssetId played, std::span<const NodeIndex> players,
                       BoundTracks earlier = {});

/// The same for clips that need not be saved in a controller. With `noNode`, every path and prop is taken to
/// exist.
BoundTracks bindToAnimator(const Project& project, std::span<const AssetId> clips, NodeIndex player);

} // namespace aetext::project
