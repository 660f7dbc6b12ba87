#include "language/proofs/witness.hpp"

#include <algorithm>
#include <utility>

namespace aetext::language {
namespace {

/// What a tick of the simulation costs the budget.
constexpr std::size_t stepsPerPlayedTick = 20;

/// Params that make the leg happen. A script would have to set those that differ from `current`.
std::vector<double> paramsForLeg(SearchSpace& space, TickLogic& logic, const Leg& leg,
                                 std::vector<double> current) {
  const TickLogic::Mark before = logic.mark();
  Playhead playhead = leg.start.playhead;
  bool isPossible = true;
  for (const Index step : leg.chain.steps) {
    isPossible = isPossible && logic.pick(playhead, step);
    playhead = {space.controller().transitions[step].to};
  }
  if (isPossible && (!leg.chain.comesToRest || logic.pick(playhead, noIndex))) {
    current = logic.valuesNear(std::move(current));
  }
  logic.undo(before);
  return current;
}

/// Plays a run, and writes down its input and what happens.
class RunRecorder {
public:
  RunRecorder(const Controller& controller, std::shared_ptr<const Rig> rig)
      : simulation_(controller, std::move(rig)) {}

  const std::vector<double>& params() const { return simulation_.machine().params(); }
  std::uint32_t ticks() const { return ticks_; }
  Witness& witness() { return witness_; }

  void play(Index state, float blendSeconds) {
    input_.played = state;
    input_.blendSeconds = blendSeconds;
  }

  void set(std::span<const double> values) {
    for (Index param = 0; param < values.size(); ++param) {
      const double before = params()[param];
      if (values[param] != before && !simulation_.set(param, values[param]) && params()[param] != before) {
        input_.settings.push_back({param, values[param]});
      }
    }
  }

  bool meets(std::span<const Cond> conds) const {
    return std::ranges::all_of(
        conds, [&](const Cond& cond) { return holds(cond.op, params()[cond.param], cond.value); });
  }

  void tick() {
    const SimulatedTick played = playRecorded(simulation_, std::exchange(input_, {}), witness_.trace);
    ++ticks_;
    for (const Firing& firing : played.firings) {
      witness_.firings.push_back({ticks_, firing});
    }
  }

private:
  Simulation simulation_;
  TraceStep input_;
  std::uint32_t ticks_ = 0;
  Witness witness_;
};

void beginRun(RunRecorder& recorder, const Controller& controller, const Phase& first) {
  if (first.tick > 1) {
    recorder.tick();
  }
  if (first.tick > 1 || first.playhead.state != controller.entry) {
    recorder.play(first.playhead.state, first.playhead.blend ? first.playhead.blend->duration : 0);
  }
}

} // namespace

std::optional<Witness> playRun(SearchSpace& space, const std::shared_ptr<const Rig>& rig, const Claim& claim,
                               std::span<const Leg> legs) {
  RunRecorder recorder(space.controller(), rig);
  beginRun(recorder, space.controller(), legs.front().start);
  TickLogic freeLogic(space, {});
  TickLogic boundLogic(space, claim.conds);
  for (const Leg& leg : legs) {
    const bool isBound = claim.kind == ClaimKind::Can || &leg == &legs.back();
    const std::vector<double> values =
        paramsForLeg(space, isBound ? boundLogic : freeLogic, leg, recorder.params());
    for (std::uint32_t count = 0; count < leg.ticks; ++count) {
      recorder.set(values);
      if (!space.spend(stepsPerPlayedTick) || (isBound && !recorder.meets(claim.conds))) {
        return std::nullopt;
      }
      recorder.tick();
    }
  }

  const std::vector<Index>& steps = legs.back().chain.steps;
  const Index from = steps.size() > 1 ? space.controller().transitions[steps[steps.size() - 2]].to
                                      : legs.back().start.playhead.state;
  Witness& witness = recorder.witness();
  const auto deciding = std::ranges::find_if(witness.firings, [&](const auto& fired) {
    return fired.tick == recorder.ticks() && fired.what.transition == steps.back() && fired.what.from == from;
  });
  if (deciding == witness.firings.end()) {
    return std::nullopt;
  }
  witness.deciding = static_cast<std::size_t>(deciding - witness.firings.begin());
  return std::move(witness);
}

} // namespace aetext::language
