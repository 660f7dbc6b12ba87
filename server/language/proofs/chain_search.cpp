#include "language/proofs/chain_search.hpp"

#include <algorithm>

namespace aetext::language {

ChainSearch::ChainSearch(SearchSpace& space, std::span<const Cond> conds, ChainAim& aim)
    : space_(space), aim_(aim), logic_(space, conds), aloneLogic_(space, conds),
      prospects_(space.controller().states.size()) {}

void ChainSearch::searchFrom(const Playhead& playhead) {
  // Short chains are easier to read, and what they reach need not be looked for among the long ones.
  for (const unsigned longest : {1U, 2U, maxTransitionsPerTick}) {
    longestChain_ = longest;
    wasCutShort_ = false;
    extend(playhead);
    if (!wasCutShort_) {
      return;
    }
  }
}

void ChainSearch::extend(const Playhead& playhead) {
  const std::size_t stepsLeft = maxTransitionsPerTick - chain_.steps.size() - 1;
  for (const Index index : logic_.candidates(playhead)) {
    const Transition& transition = space_.controller().transitions[index];
    const bool isWanted = aim_.wantsStep(playhead.state, transition);
    const bool goesOn = !transition.blends() && isPromising(transition.to, stepsLeft);
    if (!isWanted && !goesOn) {
      continue;
    }
    const TickLogic::Mark before = logic_.mark();
    chain_.steps.push_back(index);
    if (logic_.pick(playhead, index)) {
      if (isWanted) {
        aim_.take(chain_);
      }
      if (goesOn) {
        goOnIn(transition.to);
      }
    }
    chain_.steps.pop_back();
    logic_.undo(before);
  }
}

void ChainSearch::goOnIn(Index state) {
  const bool isFull = chain_.steps.size() == maxTransitionsPerTick;
  if (aim_.wantsEndIn(state) && (isFull || logic_.canPick({state}, noIndex))) {
    aim_.take({chain_.steps, !isFull});
  }
  if (chain_.steps.size() < longestChain_) {
    extend({state});
  } else {
    wasCutShort_ = true;
  }
}

bool ChainSearch::isPromising(Index state, std::size_t stepsLeft) {
  Prospect& prospect = prospects_[state];
  const auto bit = static_cast<std::uint16_t>(1U << stepsLeft);
  if ((prospect.barren & bit) != 0) {
    return false;
  }
  if (aim_.wantsEndIn(state) && (stepsLeft == 0 || mayPick(state, noIndex))) {
    return true;
  }
  if (!prospect.candidates) {
    prospect.candidates = aloneLogic_.candidates({state});
  }
  const auto leadsOn = [&](Index index) {
    const Transition& transition = space_.controller().transitions[index];
    const bool isOfUse = aim_.wantsStep(state, transition) ||
                         (!transition.blends() && isPromising(transition.to, stepsLeft - 1));
    return space_.budget().spend(1) && isOfUse && mayPick(state, index);
  };
  if (stepsLeft > 0 && std::ranges::any_of(*prospect.candidates, leadsOn)) {
    return true;
  }
  prospect.barren |= bit;
  return false;
}

bool ChainSearch::mayPick(Index state, Index transition) {
  const auto [known, isNew] = mayPick_.try_emplace(std::uint64_t{state} << 32U | transition);
  if (isNew) {
    known->second = aloneLogic_.mayPickInChain(state, transition);
  }
  return known->second;
}

} // namespace aetext::language
