#include "language/proofs/run_search.hpp"

#include <algorithm>
#include <utility>

namespace aetext::language {
namespace {

/// What a visit costs the budget, which so bounds the memory too.
constexpr std::size_t stepsPerVisit = 100;

} // namespace

RunSearch::RunSearch(SearchSpace& space, std::span<const Cond> conds)
    : space_(space), chains_(space, conds, *this), blendsSeen_(space.controller().states.size()) {
  space.spend(blendsSeen_.size());
}

void RunSearch::start(Index state, float blendSeconds) {
  if (isNew(state, blendSeconds)) {
    blendsSeen_[state].push_back(blendSeconds);
    add({space_.firstPhase(state, blendSeconds, blendSeconds > 0 ? 2 : 1)});
  }
}

const Phase* RunSearch::next() {
  if (current_ != noIndex) {
    expand();
  }
  if (due_.empty() || !space_.spend(1)) {
    return nullptr;
  }
  current_ = due_.top().second;
  due_.pop();
  return &visits_[current_].phase;
}

void RunSearch::expand() {
  const Phase phase = visits_[current_].phase;
  chains_.searchFrom(phase.playhead);
  if (!chains_.canWait(phase.playhead)) {
    return;
  }
  if (const std::optional<Phase> later = space_.nextPhase(phase)) {
    add({*later, current_, {.comesToRest = true}});
  }
}

bool RunSearch::isNew(Index state, float blendSeconds) const {
  const std::vector<float>& seen = blendsSeen_[state];
  space_.budget().spend(seen.size() / 8);
  return std::ranges::find(seen, blendSeconds) == seen.end();
}

bool RunSearch::wantsStep(Index /*from*/, const Transition& transition) const {
  return transition.blends() && isNew(transition.to, transition.duration);
}

void RunSearch::take(const Chain& chain) {
  const Transition& last = space_.controller().transitions[chain.steps.back()];
  const float blendSeconds = last.blends() ? last.duration : 0;
  blendsSeen_[last.to].push_back(blendSeconds);
  add({space_.firstPhase(last.to, blendSeconds, visits_[current_].phase.tick + 1), current_, chain});
}

void RunSearch::add(Visit visit) {
  space_.spend(stepsPerVisit);
  due_.emplace(visit.phase.tick, static_cast<Index>(visits_.size()));
  visits_.push_back(std::move(visit));
}

std::vector<Leg> RunSearch::runEndingWith(const Chain& last) const {
  std::vector<Leg> legs = {{visits_[current_].phase, last}};
  for (const Visit* visit = &visits_[current_]; visit->parent != noIndex; visit = &visits_[visit->parent]) {
    const Phase& before = visits_[visit->parent].phase;
    legs.push_back({before, visit->chain, visit->phase.tick - before.tick});
  }
  std::ranges::reverse(legs);
  return legs;
}

} // namespace aetext::language
