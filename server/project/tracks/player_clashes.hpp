#pragma once

// The properties that two players drive. The engine gives each to one of them.

#include "project/index/facts.hpp"
#include "project/scenes/world.hpp"

#include <map>
#include <tuple>

namespace aetext::project {

class Project;

struct PlayerTrack {
  NodeIndex player = noNode;
  /// The player's controller or clip.
  AssetId played;
  const Asset* clip = nullptr;
  const TrackFacts* track = nullptr;
};

struct PlayerClash {
  PlayerTrack own;
  PlayerTrack rival;
};

struct PlayerClashes {
  /// The first for each track, by what is played, the clip, and the track's place in `ClipFacts::tracks`.
  std::map<std::tuple<AssetId, AssetId, std::size_t>, PlayerClash> byTrack;
  /// For want of budget.
  bool gaveUp = false;
};

PlayerClashes findPlayerClashes(const Project& project);

} // namespace aetext::project
