#pragma once

// Between two ticks, all that matters to the future is the state, the blend that it was entered with, and how
// many ticks ago that was: params are free in each tick. So the search visits each way of entering a state
// once, at its earliest, and each phase of the stay that follows.

#include "language/proofs/chain_search.hpp"

#include <queue>

namespace aetext::language {

/// A part of a run in which no param has to change.
struct Leg {
  Phase start;
  /// Without steps, the machine waits. With steps, the leg is one tick.
  Chain chain;
  std::uint32_t ticks = 1;
};

/// Goes through all the phases that runs can reach, in the order of their ticks.
class RunSearch final : private ChainAim {
public:
  /// `conds` hold in every tick.
  RunSearch(SearchSpace& space, std::span<const Cond> conds);

  /// Lets runs begin in this state. A blend needs a tick before it, so those runs begin in tick 2.
  void start(Index state, float blendSeconds = 0);
  /// Moves on to the next phase. Null at the end, and once the budget is used up.
  const Phase* next();
  /// A shortest run to the current phase, and then one tick that takes `last`.
  std::vector<Leg> runEndingWith(const Chain& last) const;
  /// Whether a run that was seen so far begins in the state, or ends a tick in it.
  bool hasReached(Index state) const { return !blendsSeen_[state].empty(); }

private:
  struct Visit {
    Phase phase;
    /// The visit before it, and what that one's tick took.
    Index parent = noIndex;
    Chain chain = {};
  };
  /// A tick, and a visit.
  using Due = std::pair<std::uint32_t, Index>;

  bool wantsStep(Index from, const Transition& transition) const override;
  bool wantsEndIn(Index state) const override { return isNew(state, 0); }
  void take(const Chain& chain) override;

  bool isNew(Index state, float blendSeconds) const;
  void expand();
  void add(Visit visit);

  SearchSpace& space_;
  ChainSearch chains_;
  /// By state: the seconds of each blend that it was entered with, and 0 for none.
  std::vector<std::vector<float>> blendsSeen_;
  std::vector<Visit> visits_;
  std::priority_queue<Due, std::vector<Due>, std::greater<>> due_;
  Index current_ = noIndex;
};

} // namespace aetext::language
