#include "language/controllers/logic/move_gaps.hpp"

#include "language/controllers/logic/work_budget.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <utility>

namespace aetext::language {
namespace {

constexpr std::size_t movesSharedWithPeer = 3;
constexpr std::size_t fewestPeers = 4;

/// The states that have the same shared moves. A large controller has many states, but few of these.
struct Moveset {
  /// Sorted.
  std::vector<Index> moves;
  Index firstState = noIndex;
  std::size_t stateCount = 0;
};

/// Those of a state's moves that have further copies.
std::vector<Index> repeatedMovesOf(const Controller& controller, const Moves& moves, Index state) {
  std::vector<Index> own;
  for (const Index transition : controller.outgoing.of(state)) {
    if (const Index move = moves.moveOf(transition); move != noIndex && moves.copiesOf(move).size() > 1) {
      own.push_back(move);
    }
  }
  std::ranges::sort(own);
  own.erase(std::unique(own.begin(), own.end()), own.end());
  return own;
}

std::vector<Moveset> movesetsOf(const Controller& controller, const Moves& moves) {
  std::vector<Moveset> sets;
  std::map<std::vector<Index>, std::size_t> places;
  for (Index state = 0; state < controller.states.size(); ++state) {
    std::vector<Index> own = repeatedMovesOf(controller, moves, state);
    if (own.size() < movesSharedWithPeer) {
      continue;
    }
    const auto [place, isNew] = places.try_emplace(std::move(own), sets.size());
    if (isNew) {
      sets.push_back({place->first, state});
    }
    ++sets[place->second].stateCount;
  }
  return sets;
}

class MoveGapSearch {
public:
  MoveGapSearch(const Controller& controller, const Moves& moves)
      : moves_(moves), sets_(movesetsOf(controller, moves)), setsWith_(moves.count()),
        markOfMove_(moves.count(), noIndex), markOfSet_(sets_.size(), noIndex),
        budget_(baseSteps + stepsPerTransition * controller.transitions.size()) {
    for (Index set = 0; set < sets_.size(); ++set) {
      for (const Index move : sets_[set].moves) {
        setsWith_[move].push_back(set);
      }
    }
  }

  MoveGaps run() {
    MoveGaps gaps;
    for (Index set = 0; set < sets_.size(); ++set) {
      // A state with the same moves is a peer that has no further one.
      if (sets_[set].stateCount > 1) {
        continue;
      }
      // One distant peer, such as a guard among the ground states, would otherwise excuse all that it lacks.
      Peers peers = peersOf(set, movesSharedWithPeer);
      if (!peers.showGap() && sets_[set].moves.size() > movesSharedWithPeer) {
        peers = peersOf(set, movesSharedWithPeer + 1);
      }
      if (budget_.exhausted()) {
        gaps.gaveUpAt = sets_[set].firstState;
        break;
      }
      if (peers.showGap()) {
        for (const Index move : peers.furtherMoves) {
          gaps.found.push_back({sets_[set].firstState, move, peers.first, peers.count});
        }
      }
    }
    return gaps;
  }

private:
  static constexpr std::size_t baseSteps = 5'000'000;
  static constexpr std::size_t stepsPerTransition = 200;

  /// What the peers that were met so far have in common.
  struct Peers {
    Index first = noIndex;
    std::size_t count = 0;
    std::vector<Index> furtherMoves;

    bool showGap() const { return count >= fewestPeers && !furtherMoves.empty(); }
  };

  /// It stops once they have no further move in common.
  Peers peersOf(Index set, std::size_t fewestShared) {
    std::vector<Index> own = sets_[set].moves;
    markOfSet_[set] = ++mark_;
    for (const Index move : own) {
      markOfMove_[move] = mark_;
    }
    // Whoever shares three moves shares one that is not among the two commonest, and so on.
    std::ranges::stable_sort(own, {}, [&](Index move) { return setsWith_[move].size(); });
    own.resize(own.size() - (fewestShared - 1));

    Peers peers;
    for (const Index move : own) {
      for (const Index other : setsWith_[move]) {
        meet(other, fewestShared, peers);
        if (budget_.exhausted() || (peers.count > 0 && peers.furtherMoves.empty())) {
          return {};
        }
      }
    }
    return peers;
  }

  void meet(Index other, std::size_t fewestShared, Peers& peers) {
    const std::vector<Index>& theirs = sets_[other].moves;
    const bool isNew = std::exchange(markOfSet_[other], mark_) != mark_;
    budget_.spend(isNew ? theirs.size() : 1);
    const auto isOwn = [&](Index move) { return markOfMove_[move] == mark_; };
    if (!isNew || static_cast<std::size_t>(std::ranges::count_if(theirs, isOwn)) < fewestShared) {
      return;
    }
    if (peers.count == 0) {
      peers.first = sets_[other].firstState;
      std::ranges::copy_if(theirs, std::back_inserter(peers.furtherMoves), [&](Index move) {
        return !isOwn(move) && moves_.copiesOf(move).size() >= fewestPeers;
      });
    } else {
      std::erase_if(peers.furtherMoves,
                    [&](Index move) { return !std::ranges::binary_search(theirs, move); });
    }
    peers.count += sets_[other].stateCount;
  }

  const Moves& moves_;
  std::vector<Moveset> sets_;
  std::vector<std::vector<Index>> setsWith_;
  /// The number of the search that last touched each, so that nothing has to be cleared between searches.
  Index mark_ = 0;
  std::vector<Index> markOfMove_;
  std::vector<Index> markOfSet_;
  WorkBudget budget_;
};

} // namespace

bool mayHaveMoveGaps(const Controller& controller) {
  std::size_t count = 0;
  for (Index state = 0; state < controller.states.size() && count < fewestPeers; ++state) {
    count += controller.outgoing.of(state).size() > movesSharedWithPeer ? 1 : 0;
  }
  return count == fewestPeers;
}

MoveGaps findMoveGaps(const Controller& controller, const Moves& moves) {
  return MoveGapSearch(controller, moves).run();
}

} // namespace aetext::language
