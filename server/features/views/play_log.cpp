#include "features/views/play_log.hpp"

#include "features/views/play_words.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace aetext::features {
namespace {

class TickDescriber {
public:
  TickDescriber(const language::Simulation& simulation, const language::SimulatedTick& tick)
      : simulation_(simulation), controller_(simulation.controller()), now_(simulation.playhead()),
        tick_(tick) {}

  std::vector<PlayEvent> describe(const language::Playhead& before, bool wasPlayed) && {
    for (const language::Firing& firing : tick_.firings) {
      addFiring(firing, wasPlayed);
    }
    addCutOffEvents(before);
    for (const language::FiredEvent& fired : tick_.events) {
      lines_.push_back(
          {PlayEventKind::ClipEvent, "Event " + fired.event->name, "from " + nameOf(fired.state)});
    }
    for (const language::FiredEvent& muted : tick_.muted) {
      addLostEvent(muted.event->name, muted.state, whyMuted(muted.state));
    }
    addUndeclaredEvents();
    for (const language::LostTrigger& trigger : tick_.lost) {
      addLostTrigger(trigger);
    }
    return std::move(lines_);
  }

private:
  std::string nameOf(language::Index state) const { return std::string(controller_.stateName(state)); }

  void addFiring(const language::Firing& firing, bool wasPlayed) {
    if (firing.transition != language::noIndex) {
      const bool isFromAny = controller_.transitions[firing.transition].from == language::anyState;
      lines_.push_back({PlayEventKind::Fired, nameOf(firing.from) + " → " + nameOf(firing.to),
                        isFromAny ? "from Any State" : "", firing.transition});
    } else if (wasPlayed) {
      lines_.push_back({PlayEventKind::Played, "Play " + nameOf(firing.to), "as a script does"});
    } else {
      lines_.push_back({PlayEventKind::Started, "Entry → " + nameOf(firing.to), ""});
    }
  }

  void addLostTrigger(const language::LostTrigger& trigger) {
    const language::Index reader =
        trigger.readers.empty() ? language::noIndex : trigger.readers[0].transition;
    lines_.push_back(
        {PlayEventKind::Lost,
         fmt::format("{} was lost in {}", controller_.paramName(trigger.param), nameOf(trigger.state)),
         whyLost(controller_, trigger), reader});
  }

  void addLostEvent(const std::string& name, language::Index state, std::string why) {
    lines_.push_back({PlayEventKind::LostEvent, fmt::format("Event {} was lost in {}", name, nameOf(state)),
                      std::move(why)});
  }

  std::string whyMuted(language::Index state) const {
    if (controller_.states[now_.state].events == language::BlendEvents::Incoming) {
      return fmt::format("{} has events=incoming, so only its own fire in the blend.", nameOf(now_.state));
    }
    return fmt::format("{} was not dominant in the blend. events=both on {} would let it fire.",
                       nameOf(state), nameOf(now_.state));
  }

  /// A clip stops when its state is left without a blend, or when the blend out of it is over or cut into.
  void addCutOffEvents(const language::Playhead& before) {
    const std::vector<language::Firing>& firings = tick_.firings;
    if (before.blend && (!now_.blend || !firings.empty())) {
      addEventsAfter(before.blend->outgoing(), before.blend->fromTime);
    }
    for (const language::Firing& firing : firings) {
      const bool runsOn = &firing == &firings.back() && now_.blend && !now_.blend->cutIn;
      if (!runsOn) {
        addEventsAfter(firing.from, &firing == &firings.front() ? std::optional(before.time) : std::nullopt);
      }
    }
  }

  /// `reached` is empty for a state that was left in the tick in which it was entered.
  void addEventsAfter(language::Index state, std::optional<double> reached) {
    const language::RigClip* clip = simulation_.clipOf(state);
    if (clip == nullptr || controller_.states[state].speed < 0) {
      return;
    }
    const std::string stop = reached ? fmt::format("The clip stopped at {:.3g} s", *reached)
                                     : "The state was left in the tick in which it was entered";
    std::vector<std::string_view> named;
    for (const language::RigEvent& event : clip->events) {
      if ((!reached || event.time > *reached) && std::ranges::count(named, event.name) == 0) {
        named.emplace_back(event.name);
        addLostEvent(event.name, state, fmt::format("{}, and the event is at {} s.", stop, event.time));
      }
    }
  }

  void addUndeclaredEvents() {
    if (const language::RigClip* clip = simulation_.clipOf(now_.state)) {
      const language::LoopMode loop = simulation_.rig().loopOf(controller_.states[now_.state]);
      const language::Stretch stretch{tick_.timeBefore, now_.time, !tick_.firings.empty()};
      for (const language::EventPass& pass :
           language::eventsPassed(clip->undeclaredEvents, clip->length, loop, stretch)) {
        addLostEvent(pass.event->name, now_.state, "project.aego does not declare it.");
      }
    }
  }

  const language::Simulation& simulation_;
  const language::Controller& controller_;
  const language::Playhead& now_;
  const language::SimulatedTick& tick_;
  std::vector<PlayEvent> lines_;
};

} // namespace

std::vector<PlayEvent> describeTick(const language::Simulation& simulation, const language::Playhead& before,
                                    const language::SimulatedTick& tick, bool wasPlayed) {
  return TickDescriber(simulation, tick).describe(before, wasPlayed);
}

} // namespace aetext::features
