#pragma once

// Turns a run that the search has found into input, and plays that to see whether the search was right.

#include "language/proofs/run_search.hpp"
#include "language/tests/claim.hpp"
#include "language/tests/trace.hpp"

namespace aetext::language {

/// A run that has been played, and that ends with a step which a claim is about.
struct Witness {
  Trace trace;
  /// All that the simulation did.
  std::vector<AtTick<Firing>> firings = {};
  /// The place among them of that step.
  std::size_t deciding = 0;
};

/// Empty if the simulation does not bear the run out.
std::optional<Witness> playRun(SearchSpace& space, const std::shared_ptr<const Rig>& rig, const Claim& claim,
                               std::span<const Leg> legs);

} // namespace aetext::language
