#pragma once

// Decides a `never` or a `can` by searching all the runs of a controller.

#include "language/proofs/witness.hpp"

namespace aetext::language {

enum class ProofOutcome : std::uint8_t {
  Holds,
  Broken,
  // The rest decide nothing.
  /// The budget was used up, or the search was cancelled.
  GaveUp,
  /// Some run goes on past `longestRun`.
  TooLong,
  /// The search found a run that the simulation does not play so.
  NotPlayable,
};

struct Proof {
  ProofOutcome outcome = ProofOutcome::GaveUp;
  /// A shortest run that breaks a `never`. For a `can` that holds: from its first `from` to its first `to`.
  std::optional<Witness> witness = {};
  /// No params meet the claim's conds.
  bool hasImpossibleConds = false;
  /// For a broken `can`: the `from` that fails, the states that no run from there enters, and those that some
  /// run stays in.
  Index from = noIndex;
  std::vector<Index> missed = {};
  std::vector<Index> reached = {};
};

struct ProofSetting {
  /// It must have no errors.
  const Controller& controller;
  std::shared_ptr<const Rig> rig;
  /// The states that a script may enter at any time, with any blend. Only a `never` counts them.
  std::span<const Index> played = {};
  CancelCheck isCancelled = neverCancelled;
  std::size_t budget = 100'000'000;
};

Proof prove(const ProofSetting& setting, const Claim& claim);

} // namespace aetext::language
