#include "language/proofs/proof.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace aetext::language {
namespace {

/// By state. An empty list is every state.
std::vector<bool> statesMarked(const Controller& controller, std::span<const Index> states) {
  std::vector<bool> marks(controller.states.size(), states.empty());
  for (const Index state : states) {
    marks[state] = true;
  }
  return marks;
}

/// Looks for the steps that a claim is about: for any one of a `never`, and for one to each `to` of a `can`.
class ClaimedSteps final : public ChainAim {
public:
  ClaimedSteps(SearchSpace& space, const Claim& claim)
      : space_(space), chains_(space, claim.conds, *this),
        from_(statesMarked(space.controller(),
                           claim.kind == ClaimKind::Never ? claim.from : std::vector<Index>())),
        to_(statesMarked(space.controller(), claim.to)) {
    for (const Index state : claim.except) {
      to_[state] = false;
    }
    left_ = claim.kind == ClaimKind::Never ? 1 : std::ranges::count(to_, true);
  }

  /// Gives a shortest run for each step that it finds.
  std::vector<std::vector<Leg>> findIn(RunSearch& runs) {
    std::vector<std::vector<Leg>> found;
    while (const Phase* phase = left_ > 0 ? runs.next() : nullptr) {
      chains_.searchFrom(phase->playhead);
      for (const Chain& chain : std::exchange(taken_, {})) {
        space_.spend(found.emplace_back(runs.runEndingWith(chain)).size() * sizeof(Leg));
      }
    }
    return found;
  }

  bool isMissing(Index state) const { return to_[state]; }

  bool wantsStep(Index from, const Transition& transition) const override {
    return left_ > 0 && from_[from] && to_[transition.to];
  }
  bool wantsEndIn(Index /*state*/) const override { return false; }
  void take(const Chain& chain) override {
    to_[space_.controller().transitions[chain.steps.back()].to] = false;
    --left_;
    taken_.push_back(chain);
  }

private:
  SearchSpace& space_;
  ChainSearch chains_;
  std::vector<bool> from_;
  std::vector<bool> to_;
  std::ptrdiff_t left_ = 0;
  std::vector<Chain> taken_;
};

/// A script's blend may have any length. One that ends as a phase begins, or that outlasts the beginning of
/// all, allows whatever the others do: a blend only ever makes waiting easier.
void startWithEachBlend(SearchSpace& space, RunSearch& runs, Index state) {
  float seconds = secondsPerTick;
  std::uint32_t ticks = 1;
  const auto startWithBlendUntil = [&](std::uint32_t tick) {
    float before = seconds;
    for (; ticks < tick; ++ticks) {
      before = std::exchange(seconds, seconds + secondsPerTick);
    }
    const float rounded = std::floor(seconds * 100) / 100;
    runs.start(state, before < rounded && rounded <= seconds ? rounded : seconds);
  };
  Phase phase = space.firstPhase(state, 0, 1);
  while (const std::optional<Phase> next = space.nextPhase(phase)) {
    phase = *next;
    startWithBlendUntil(phase.tick);
  }
  startWithBlendUntil(phase.tick + 1);
}

/// `outcome`, which rests on there being no run of some kind, if all runs were searched.
ProofOutcome ifSearchedFully(SearchSpace& space, ProofOutcome outcome) {
  if (space.budget().exhausted()) {
    return ProofOutcome::GaveUp;
  }
  return space.hasCutRuns() ? ProofOutcome::TooLong : outcome;
}

Proof notPlayed(SearchSpace& space) {
  return {space.budget().exhausted() ? ProofOutcome::GaveUp : ProofOutcome::NotPlayable};
}

Proof proveNever(SearchSpace& space, const ProofSetting& setting, const Claim& claim) {
  RunSearch runs(space, {});
  runs.start(setting.controller.entry);
  for (const Index state : setting.played) {
    runs.start(state);
    startWithEachBlend(space, runs, state);
  }
  const std::vector<std::vector<Leg>> found = ClaimedSteps(space, claim).findIn(runs);
  if (found.empty()) {
    return {ifSearchedFully(space, ProofOutcome::Holds)};
  }
  std::optional<Witness> witness = playRun(space, setting.rig, claim, found.front());
  return witness ? Proof{ProofOutcome::Broken, std::move(witness)} : notPlayed(space);
}

Proof proveCanFrom(SearchSpace& space, const ProofSetting& setting, const Claim& claim, Index from) {
  RunSearch runs(space, claim.conds);
  runs.start(from);
  ClaimedSteps steps(space, claim);
  const std::vector<std::vector<Leg>> found = steps.findIn(runs);
  Proof proof{.outcome = ProofOutcome::Holds, .from = from};
  for (Index state = 0; state < setting.controller.states.size(); ++state) {
    if (steps.isMissing(state)) {
      proof.missed.push_back(state);
    }
    if (runs.hasReached(state)) {
      proof.reached.push_back(state);
    }
  }
  if (!proof.missed.empty()) {
    proof.outcome = ifSearchedFully(space, ProofOutcome::Broken);
    return proof;
  }
  for (const std::vector<Leg>& legs : found) {
    std::optional<Witness> witness = playRun(space, setting.rig, claim, legs);
    if (!witness) {
      return notPlayed(space);
    }
    if (witness->firings[witness->deciding].what.to == claim.to.front()) {
      proof.witness = std::move(witness);
    }
  }
  return proof;
}

Proof proveCan(SearchSpace& space, const ProofSetting& setting, const Claim& claim) {
  Proof first =
      proveCanFrom(space, setting, claim, claim.from.empty() ? setting.controller.entry : claim.from.front());
  for (std::size_t index = 1; index < claim.from.size() && first.outcome == ProofOutcome::Holds; ++index) {
    if (Proof other = proveCanFrom(space, setting, claim, claim.from[index]);
        other.outcome != ProofOutcome::Holds) {
      return other;
    }
  }
  return first;
}

} // namespace

Proof prove(const ProofSetting& setting, const Claim& claim) {
  SearchSpace space(setting.controller, *setting.rig, setting.budget, setting.isCancelled);
  const bool hasImpossibleConds = !TickLogic(space, claim.conds).isPossible() && !space.budget().exhausted();
  Proof proof =
      claim.kind == ClaimKind::Never ? proveNever(space, setting, claim) : proveCan(space, setting, claim);
  proof.hasImpossibleConds = hasImpossibleConds;
  return proof;
}

} // namespace aetext::language
