#include "language/tests/scenario_run.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace aetext::language {
namespace {

bool isCloseTo(const KeyValue& actual, const KeyValue& wanted) {
  // A little over 0.001, so that rounding to 32 bits does not decide.
  constexpr float tolerance = 0.001001F;
  const auto isClose = [](float left, float right) {
    return left == right || std::abs(left - right) <= tolerance;
  };
  return actual.integer == wanted.integer && actual.asset == wanted.asset &&
         std::ranges::equal(actual.lanes, wanted.lanes, isClose);
}

template <typename What>
void rememberLatest(std::deque<AtTick<What>>& latest, std::uint32_t tick, What what) {
  if (latest.size() == ScenarioRun::remembered) {
    latest.pop_front();
  }
  latest.push_back({tick, std::move(what)});
}

} // namespace

ScenarioRun::ScenarioRun(const Controller& controller, std::shared_ptr<const Rig> rig,
                         std::span<const EventHandler> handlers, Index start)
    : simulation_(controller, std::move(rig), {{start}}), handlers_(handlers), input_{.played = start},
      taken_(controller.transitions.size()), entered_(controller.states.size()) {}

const TestStep* ScenarioRun::play(std::span<const TestStep> steps, const CancelCheck& cancelled) {
  for (const TestStep& step : steps) {
    if (const auto* wait = std::get_if<WaitStep>(&step.action)) {
      for (std::uint32_t count = 0; count < wait->ticks && !cancelled(); ++count) {
        tick();
      }
    } else if (std::holds_alternative<SetStep>(step.action) ||
               std::holds_alternative<PlayStep>(step.action)) {
      give(step);
    } else if (!meets(step)) {
      return &step;
    }
  }
  return nullptr;
}

void ScenarioRun::give(const TestStep& step) {
  if (const auto* set = std::get_if<SetStep>(&step.action)) {
    std::erase_if(input_.settings, [&](const ParamSetting& earlier) { return earlier.param == set->param; });
    input_.settings.push_back({set->param, set->value});
  } else if (const auto* played = std::get_if<PlayStep>(&step.action)) {
    input_.played = played->state;
    input_.blendSeconds = played->blendSeconds;
  }
}

void ScenarioRun::tick() {
  SimulatedTick result = playRecorded(simulation_, std::exchange(input_, {}), trace_);
  ++ticks_;
  for (const Firing& firing : result.firings) {
    entered_[firing.to] = true;
    if (firing.transition != noIndex) {
      taken_[firing.transition] = true;
    }
    rememberLatest(firings_, ticks_, firing);
  }
  for (LostTrigger& trigger : result.lost) {
    rememberLatest(lost_, ticks_, std::move(trigger));
  }
  for (const FiredEvent& fired : result.events) {
    events_[fired.event->name] = ticks_;
    for (const EventHandler& handler : handlers_) {
      if (handler.event == fired.event->name) {
        std::ranges::for_each(handler.steps, [this](const TestStep& step) { give(step); });
      }
    }
  }
}

bool ScenarioRun::meets(const TestStep& step) {
  if (ticks_ == 0 || input_.hasInput()) {
    tick();
  }
  if (const auto* expected = std::get_if<ExpectState>(&step.action)) {
    if (simulation_.playhead().state != expected->state) {
      return false;
    }
    lost_.clear();
    return true;
  }
  if (const auto* expected = std::get_if<ExpectEvent>(&step.action)) {
    const auto fired = events_.find(expected->name);
    if (fired == events_.end() || fired->second <= eventsSeenUntil_) {
      return false;
    }
    eventsSeenUntil_ = ticks_;
    return true;
  }
  const auto& expected = std::get<ExpectValue>(step.action);
  const std::optional<KeyValue> actual = valueOf(expected.property);
  const std::optional<SceneValue>& scene = expected.property.scene;
  // A colour that is still the scene's may be expected by the hex that the scene has.
  const bool isSceneHex =
      scene && scene->sameHex && actual == scene->value && isCloseTo(*scene->sameHex, expected.value);
  return isSceneHex || (actual && isCloseTo(*actual, expected.value));
}

std::optional<KeyValue> ScenarioRun::valueOf(const Property& property) const {
  std::optional<KeyValue> value = property.scene ? std::optional(property.scene->value) : std::nullopt;
  const Values& values = simulation_.values();
  for (std::size_t index = 0; index < values.size(); ++index) {
    const Property& driven = simulation_.rig().properties[index];
    if (!values[index] || driven.node != property.node || !driven.path.overlaps(property.path)) {
      continue;
    }
    if (driven.path.lane == property.path.lane) {
      return values[index];
    }
    if (property.path.lane) {
      value = KeyValue{{values[index]->lanes[*property.path.lane]}};
    } else if (value) {
      value->lanes[*driven.path.lane] = values[index]->lanes[0];
    }
  }
  return value;
}

} // namespace aetext::language
