#pragma once

#include "language/controllers/logic/rivals.hpp"
#include "language/proofs/search_space.hpp"

namespace aetext::language {

/// The params with which a tick can begin, if it is to go a certain way. They lie in a region, where the
/// transitions that it takes hold, and outside the conds of each transition that would have come first.
class TickLogic {
public:
  struct Mark {
    ParamRegion::Mark region = 0;
    std::size_t rivals = 0;
    ParamBits usedTriggers = 0;
  };

  /// The params must meet `conds` throughout.
  TickLogic(SearchSpace& space, std::span<const Cond> conds);

  /// Whether any params meet the conds. If not, nothing below succeeds.
  bool isPossible() const { return isPossible_; }

  Mark mark() { return {rivals_.region().mark(), rivals_.list().size(), usedTriggers_}; }
  void undo(const Mark& mark);

  /// At least the transitions that can be taken next, in their order.
  std::vector<Index> candidates(const Playhead& playhead);
  /// Narrows the params to those with which the machine picks this one of the candidates, or with `noIndex`
  /// picks none. If none are left it gives false, and must be undone before other use.
  bool pick(const Playhead& playhead, Index transition);
  /// The same question, which leaves the params as they are.
  bool canPick(const Playhead& playhead, Index transition);
  /// False only if no chain of transitions can go on so, in a state that it has just entered.
  bool mayPickInChain(Index state, Index transition);

  /// Narrows to one value for each param, and keeps as many of `values` as it can.
  std::vector<double> valuesNear(std::vector<double> values);

private:
  bool isCandidate(const Playhead& playhead, Index transition);
  bool escapesRivals();

  SearchSpace& space_;
  Rivals rivals_;
  /// A transition clears the triggers that it reads, so the rest of the tick goes on without them.
  ParamBits usedTriggers_ = 0;
  bool isPossible_ = true;
};

} // namespace aetext::language
