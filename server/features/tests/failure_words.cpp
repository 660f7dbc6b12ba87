#include "features/tests/failure_words.hpp"

#include "base/strings.hpp"
#include "features/views/graph.hpp"
#include "features/views/play_words.hpp"
#include "language/clips/key_text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace aetext::features {
namespace {

std::string waitingLine(const language::Controller& controller, const language::Verdict& verdict) {
  return fmt::format("\n  {}: {}", arrowText(controller, controller.transitions[verdict.transition]),
                     verdict.holds.empty() ? "is ready to fire in the next tick"
                                           : whyHeld(controller, verdict));
}

std::string lostPressLines(const language::ScenarioRun& run) {
  const language::Controller& controller = run.simulation().controller();
  std::string text;
  for (const auto& [tick, trigger] : run.lost()) {
    text += fmt::format("\n{} was pressed in tick {}, and lost.", controller.paramName(trigger.param), tick);
    if (trigger.readers.empty()) {
      text += " " + whyLost(controller, trigger);
    }
    for (const language::Verdict& reader : trigger.readers) {
      text += waitingLine(controller, reader);
    }
  }
  return text;
}

/// Why the machine does not go on to `wanted`.
std::string waysOutLines(const language::ScenarioRun& run, language::Index wanted) {
  const language::Controller& controller = run.simulation().controller();
  const language::Index state = run.simulation().playhead().state;
  std::vector<language::Verdict> ways = run.simulation().machine().verdicts();
  const auto leadsElsewhere = [&](const language::Verdict& way) {
    return controller.transitions[way.transition].to != wanted;
  };
  std::string text;
  if (std::ranges::all_of(ways, leadsElsewhere)) {
    text = fmt::format("\nNo transition leads straight from {} to {}.", controller.stateName(state),
                       controller.stateName(wanted));
    std::erase_if(ways, [&](const language::Verdict& way) {
      return controller.transitions[way.transition].from != state;
    });
  } else {
    std::erase_if(ways, leadsElsewhere);
  }
  // The trigger is clear by now, so what held the transition when it was pressed says more.
  for (const auto& lost : run.lost()) {
    for (const language::Verdict& reader : lost.what.readers) {
      std::erase_if(ways, [&](const language::Verdict& way) { return way.transition == reader.transition; });
    }
  }
  text += ways.empty() ? "" : "\nStill waiting:";
  for (std::size_t index = 0; index < std::min(ways.size(), language::ScenarioRun::remembered); ++index) {
    text += waitingLine(controller, ways[index]);
  }
  return text;
}

std::string missedEventText(const language::ScenarioRun& run, const language::ExpectEvent& expected) {
  const std::string text =
      fmt::format("Expected the event {} by tick {}, but ", inQuotes(expected.name), run.ticks());
  if (const auto fired = run.events().find(expected.name); fired != run.events().end()) {
    return text + fmt::format("it last fired in tick {}, before the `expect event` at tick {}.",
                              fired->second, run.eventsSeenUntil());
  }
  const language::Simulation& simulation = run.simulation();
  const language::Index state = simulation.playhead().state;
  if (const language::RigClip* clip = simulation.clipOf(state)) {
    if (const auto due = std::ranges::find(clip->events, expected.name, &language::RigEvent::name);
        due != clip->events.end()) {
      return text + fmt::format("it has not fired.\n{} has it at {} s, and is at {:.3f} s.",
                                simulation.controller().stateName(state), due->time,
                                simulation.playhead().time);
    }
  }
  return text + "it has not fired.";
}

std::string wrongValueText(const language::ScenarioRun& run, const language::ExpectValue& expected) {
  const language::Property& property = expected.property;
  const std::optional<language::KeyValue> actual = run.valueOf(property);
  return fmt::format("Expected {}{} to be {} at tick {}, but {}.", property.prop,
                     property.node.empty() ? "" : " of " + property.node, excerpt(expected.text), run.ticks(),
                     actual ? "it is " + writtenKeyValue(property.kind, *actual)
                            : "no clip has written it, and no scene gives it a value");
}

} // namespace

std::string someStateNames(const language::Controller& controller, std::span<const language::Index> states,
                           std::string_view conjunction) {
  constexpr std::size_t mostNames = 8;
  const auto nameOf = [&](language::Index state) { return controller.stateName(state); };
  return listOfFirst(mostNames, states, nameOf, conjunction);
}

std::string runLine(const language::Controller& controller,
                    std::span<const language::AtTick<language::Firing>> latest) {
  std::string text;
  for (const auto& [tick, firing] : latest) {
    text += fmt::format("{}{} (tick {})", text.empty() ? "" : " → ", controller.stateName(firing.to), tick);
  }
  const bool isWhole = latest.front().tick == 1 && latest.front().what.transition == language::noIndex;
  return (isWhole ? "\nThe run: " : "\nThe run: … → ") + text;
}

std::string whyUnmet(const language::ScenarioRun& run, const language::TestStep& unmet,
                     language::Index start) {
  const language::Controller& controller = run.simulation().controller();
  std::string text = start == language::noIndex ? "" : fmt::format("From {}: ", controller.stateName(start));
  if (const auto* expected = std::get_if<language::ExpectState>(&unmet.action)) {
    text += fmt::format("Expected {} at tick {}, but the state is {}.",
                        inQuotes(controller.stateName(expected->state)), run.ticks(),
                        inQuotes(controller.stateName(run.simulation().playhead().state)));
    text += waysOutLines(run, expected->state);
  } else if (const auto* event = std::get_if<language::ExpectEvent>(&unmet.action)) {
    text += missedEventText(run, *event);
  } else {
    text += wrongValueText(run, std::get<language::ExpectValue>(unmet.action));
  }
  return text + lostPressLines(run) +
         runLine(controller, std::vector(run.firings().begin(), run.firings().end()));
}

} // namespace aetext::features
