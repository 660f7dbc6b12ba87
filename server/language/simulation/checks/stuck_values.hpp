#pragma once

// A search of the graph suggests where a clip may leave a value behind. It counts only once the simulation
// has played the whole way, from the start of a run back into the entry state.

#include "language/simulation/checks/rest_values.hpp"
#include "language/simulation/checks/routes.hpp"

namespace aetext::language {

struct StuckValue {
  Index property = noIndex;
  /// The state that wrote it last, and how that was left.
  Hop cut;
  /// The seconds that the state had had by then.
  double seconds = 0;
  KeyValue value = {};
  KeyValue rest = {};
  /// The states that were entered, from the start of the run.
  std::vector<Index> way = {};
  /// Those after the cut in which a tick ended, so that a track of theirs would have been written.
  std::vector<Index> wayBack = {};
};

class StuckValueSearch {
public:
  /// The controller must have no errors. `played` is the states that a script surely enters.
  StuckValueSearch(const Controller& controller, std::shared_ptr<const Rig> rig, std::vector<Index> played);

  /// One for each property that can be stuck, unless it `gaveUp`.
  std::vector<StuckValue> findAll();
  bool gaveUp() const { return budget_.exhausted(); }

  // Each of these gives clips in which a rest key settles the property; none if there are no such.

  /// Of several as small, the one nearest to the entry.
  std::vector<AssetId> fewestClipsToSettle(Index property);
  /// Those that come right after each cut, so that the value never outlasts its clip.
  std::vector<AssetId> nextClipsToSettle(Index property);

private:
  struct Suspect {
    Index state;
    const RigTrack* track;
  };

  void gatherSuspects();
  std::vector<bool> statesThatKeep(Index property, std::span<const AssetId> mended);
  std::optional<StuckValue> find(Index property, std::span<const AssetId> mended);
  bool isReached(Index state);
  std::vector<double> ticksToCut(Hop cut, const RigTrack& track, const RestValues& rest);
  std::optional<Simulation> playTo(Index state, std::vector<Index>& way);
  std::optional<StuckValue> play(Index property, Hop cut, double ticks, const RestValues& rest,
                                 std::span<const Index> waysHome);
  std::vector<AssetId> clipsToMendOn(const StuckValue& stuck, std::span<const AssetId> mended) const;
  bool settlesWithin(std::size_t count, Index property, std::vector<AssetId>& mended);

  const Controller& controller_;
  std::shared_ptr<const Rig> rig_;
  std::vector<Index> starts_;
  WorkBudget budget_;
  /// By state.
  std::vector<const RigClip*> clips_;
  /// By property, the states whose tracks could leave it off rest.
  std::vector<std::vector<Suspect>> suspects_;
  std::unordered_map<const RigTrack*, RestValues> rests_;
  /// Each is made when it is first needed.
  std::optional<Pilot> pilot_;
  std::optional<RoutesOut> routes_;
};

} // namespace aetext::language
