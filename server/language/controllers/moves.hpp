#pragma once

// A move is a target with its conds, such as "to Roll when Dash". The format cannot name one, so a character
// repeats it from each state that has it. Its timing (duration, exitTime, interrupt) is no part of it.

#include "language/controllers/controller.hpp"

#include <span>
#include <vector>

namespace aetext::language {

/// Groups the sound transitions of a controller by move, in linear time.
///
/// Conds count by what they ask of each param, however they are ordered, repeated or spelt: `Grounded` is
/// `Grounded eq true`, and for an int `gt 0` is `ge 1`.
class Moves {
public:
  explicit Moves(const Controller& controller);

  /// Moves are numbered from 0, in the order of their first copies.
  Index count() const { return copies_.count(); }
  /// `noIndex` for a transition that is not sound, or is from `any`.
  Index moveOf(Index transition) const { return moveOf_[transition]; }
  /// The transitions that make the move, in file order. A state may have several, with different timing.
  std::span<const Index> copiesOf(Index move) const { return copies_.of(move); }
  /// The states that have the move, each once, in the order of their declarations.
  std::vector<Index> statesWith(Index move) const;

  /// A number that transitions share if their conds are the same, whatever their sources and targets. It is
  /// below the number of transitions, or `noIndex` for one that is not sound.
  Index condsOf(Index transition) const { return condsOf_[transition]; }

private:
  const Controller& controller_;
  std::vector<Index> condsOf_;
  std::vector<Index> moveOf_;
  TransitionGroups copies_;
};

} // namespace aetext::language
