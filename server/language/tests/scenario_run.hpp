#pragma once

// Plays the steps of a `test` on a simulation.

#include "language/simulation/simulation.hpp"
#include "language/tests/cancel_check.hpp"
#include "language/tests/suite.hpp"
#include "language/tests/trace.hpp"

#include <deque>

namespace aetext::language {

/// Where a run stands, and how it got there.
class ScenarioRun {
public:
  /// How many of the latest firings and lost triggers are kept.
  static constexpr std::size_t remembered = 6;

  /// `handlers` must outlive the run. With `noIndex` it starts as the engine does.
  ScenarioRun(const Controller& controller, std::shared_ptr<const Rig> rig,
              std::span<const EventHandler> handlers, Index start);

  /// Gives the first `expect` that is not met, or null. Once `cancelled` says so, the answer means nothing.
  const TestStep* play(std::span<const TestStep> steps, const CancelCheck& cancelled);

  const Simulation& simulation() const { return simulation_; }
  std::uint32_t ticks() const { return ticks_; }
  const Trace& trace() const { return trace_; }
  /// By transition, and by state.
  const std::vector<bool>& taken() const { return taken_; }
  const std::vector<bool>& entered() const { return entered_; }
  const std::deque<AtTick<Firing>>& firings() const { return firings_; }
  /// Since the last `expect` of a state.
  const std::deque<AtTick<LostTrigger>>& lost() const { return lost_; }
  /// The last tick in which each event fired.
  const std::map<std::string_view, std::uint32_t>& events() const { return events_; }
  /// The tick of the last `expect event` that was met; 0 if there was none.
  std::uint32_t eventsSeenUntil() const { return eventsSeenUntil_; }

  /// Empty while no clip has written what no scene tells.
  std::optional<KeyValue> valueOf(const Property& property) const;

private:
  void give(const TestStep& step);
  void tick();
  bool meets(const TestStep& step);

  Simulation simulation_;
  std::span<const EventHandler> handlers_;
  /// For the next tick.
  TraceStep input_;
  std::uint32_t ticks_ = 0;
  Trace trace_;
  std::vector<bool> taken_;
  std::vector<bool> entered_;
  std::deque<AtTick<Firing>> firings_;
  std::deque<AtTick<LostTrigger>> lost_;
  std::map<std::string_view, std::uint32_t> events_;
  std::uint32_t eventsSeenUntil_ = 0;
};

} // namespace aetext::language
