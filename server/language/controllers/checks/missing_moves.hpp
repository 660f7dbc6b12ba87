#pragma once

#include "language/controllers/checks/check_context.hpp"

namespace aetext::language {

/// Hints at a move that a state lacks, though all the states that are like it have it. Silent while a broken
/// transition might be that move, or might make another state a peer.
void checkMissingMoves(const CheckContext& context);

} // namespace aetext::language
