#pragma once

#include "language/proofs/tick_logic.hpp"

#include <unordered_map>

namespace aetext::language {

/// The transitions that one tick takes, or begins with.
struct Chain {
  std::vector<Index> steps = {};
  /// After them, the machine looks for another and finds none.
  bool comesToRest = false;
};

/// What a `ChainSearch` looks for. What it has once ceased to want, it must never want again.
class ChainAim {
public:
  virtual ~ChainAim() = default;

  virtual bool wantsStep(Index from, const Transition& transition) const = 0;
  /// Whether it wants a tick that enters the state without a blend, and ends there.
  virtual bool wantsEndIn(Index state) const = 0;
  virtual void take(const Chain& chain) = 0;
};

/// Finds the chains that a single tick can take. There can be very many, so it follows only those that may
/// still lead to something that is wanted.
class ChainSearch {
public:
  ChainSearch(SearchSpace& space, std::span<const Cond> conds, ChainAim& aim);

  /// Gives the aim each chain from there that it wants, short ones first.
  void searchFrom(const Playhead& playhead);
  /// Whether a tick can pass there without a transition.
  bool canWait(const Playhead& playhead) { return logic_.canPick(playhead, noIndex); }

private:
  /// What is known of a state that a chain has just entered, whatever came before.
  struct Prospect {
    std::optional<std::vector<Index>> candidates;
    /// Bit n is set if nothing that is wanted lies ahead, with n transitions left to the tick.
    std::uint16_t barren = 0;
  };

  void extend(const Playhead& playhead);
  void goOnIn(Index state);
  bool isPromising(Index state, std::size_t stepsLeft);
  bool mayPick(Index state, Index transition);

  SearchSpace& space_;
  ChainAim& aim_;
  TickLogic logic_;
  /// Answers for one state by itself, while `logic_` is in the middle of a chain.
  TickLogic aloneLogic_;
  std::vector<Prospect> prospects_;
  /// By state and transition.
  std::unordered_map<std::uint64_t, bool> mayPick_;
  Chain chain_;
  std::size_t longestChain_ = 0;
  bool wasCutShort_ = false;
};

} // namespace aetext::language
