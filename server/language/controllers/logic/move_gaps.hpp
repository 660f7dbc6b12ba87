#pragma once

#include "language/controllers/moves.hpp"

#include <vector>

namespace aetext::language {

/// A move that a state lacks, though all its peers have it. Its peers are the states that share three moves
/// with it, or else those that share four, and there are at least four of them.
struct MoveGap {
  Index state = noIndex;
  Index move = noIndex;
  /// One of them.
  Index peer = noIndex;
  std::size_t peerCount = 0;
};

struct MoveGaps {
  std::vector<MoveGap> found;
  /// The state at which the budget ran out, or `noIndex`.
  Index gaveUpAt = noIndex;
};

/// False if there is surely no gap. It is far quicker than working out the moves.
bool mayHaveMoveGaps(const Controller& controller);

MoveGaps findMoveGaps(const Controller& controller, const Moves& moves);

} // namespace aetext::language
