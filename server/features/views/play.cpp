#include "features/views/play.hpp"

#include "features/views/play_words.hpp"
#include "features/views/state_clips.hpp"
#include "features/views/timeline.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace aetext::features {
namespace {

language::Index followBookmark(const Bookmark& mark, language::Index byName, std::size_t count) {
  if (byName != language::noIndex) {
    return byName;
  }
  return mark.count == count && mark.index < count ? mark.index : language::noIndex;
}

language::Index stateAt(const language::Controller& controller, const Bookmark& mark) {
  return followBookmark(mark, controller.findState(mark.name), controller.states.size());
}

language::Index paramAt(const language::Controller& controller, const Bookmark& mark) {
  return followBookmark(mark, controller.findParam(mark.name), controller.params.size());
}

Bookmark markState(const language::Controller& controller, language::Index state) {
  if (state == language::noIndex) {
    return {};
  }
  return {std::string(controller.stateName(state)), state,
          static_cast<language::Index>(controller.states.size())};
}

language::Playhead resumePlayhead(const language::Controller& controller, const Run& run) {
  const language::Index state = run.state ? stateAt(controller, *run.state) : language::noIndex;
  if (state == language::noIndex) {
    return {};
  }
  language::Playhead playhead{state, run.time, std::nullopt};
  if (run.blendTime < run.blendDuration) {
    playhead.blend = language::Blend{stateAt(controller, run.blendFrom), run.blendTime, run.blendDuration,
                                     run.blendFromTime, run.blendCutIn};
  }
  return playhead;
}

void savePlayhead(const language::Controller& controller, const language::Playhead& playhead, Run& run) {
  if (playhead.state == language::noIndex) {
    return;
  }
  const language::Blend blend = playhead.blend.value_or(language::Blend{});
  run.state = markState(controller, playhead.state);
  run.time = playhead.time;
  run.blendFrom = markState(controller, blend.from);
  run.blendTime = blend.time;
  run.blendDuration = blend.duration;
  run.blendFromTime = blend.fromTime;
  run.blendCutIn = blend.cutIn;
}

/// The value of a param that is gone is kept, since it may only be on its way through the clipboard.
std::vector<ChosenValue> savedValues(const language::Controller& controller, const language::Machine& machine,
                                     const std::vector<ChosenValue>& chosen) {
  std::map<std::string, ChosenValue> byName;
  for (ChosenValue entry : chosen) {
    if (const language::Index param = paramAt(controller, entry.param); param != language::noIndex) {
      const auto count = static_cast<language::Index>(controller.params.size());
      entry = {{std::string(controller.paramName(param)), param, count}, machine.params()[param]};
    } else {
      entry.param.index = language::noIndex;
    }
    byName[entry.param.name] = entry;
  }
  std::vector<ChosenValue> values;
  values.reserve(byName.size());
  for (auto& named : byName) {
    values.push_back(std::move(named.second));
  }
  return values;
}

void playTick(language::Simulation& simulation, float seconds, PlayedState played, unsigned number,
              PlayReport& report) {
  const language::Playhead before = simulation.playhead();
  const bool wasPlayed = played.state != language::noIndex;
  if (wasPlayed) {
    simulation.play(played.state, played.blendSeconds);
  }
  const language::SimulatedTick tick = simulation.tick(seconds);
  report.run.clock += seconds;
  for (PlayEvent& event : describeTick(simulation, before, tick, wasPlayed)) {
    event.clock = report.run.clock;
    event.tick = number;
    if (event.kind == PlayEventKind::Started && report.run.state) {
      event.detail = "The state " + report.run.state->name + " is gone.";
    }
    report.events.push_back(std::move(event));
  }
}

language::Values resumeValues(const language::Rig& rig, const std::vector<KeptProperty>& kept) {
  language::Values values(rig.properties.size());
  for (const KeptProperty& property : kept) {
    if (const language::Index index = rig.findProperty(property.node, property.prop);
        index != language::noIndex) {
      values[index] = property.value;
    }
  }
  return values;
}

/// The others are left out, so that they follow an edit of the scene.
std::vector<KeptProperty> changedProperties(const language::Rig& rig, const language::Values& values) {
  std::vector<KeptProperty> kept;
  for (std::size_t index = 0; index < values.size(); ++index) {
    const language::Property& property = rig.properties[index];
    if (values[index] && !(property.scene && property.scene->value == *values[index])) {
      kept.push_back({property.node, property.prop, *values[index]});
    }
  }
  return kept;
}

language::Simulation resumeRun(const Workspace& workspace, const SourceFile& file, Run& run) {
  const language::Controller& controller = *file.document()->controller();
  const std::shared_ptr<const language::Rig> rig = rigOf(workspace, file);
  language::Simulation simulation(controller, rig,
                                  {resumePlayhead(controller, run), resumeValues(*rig, run.properties),
                                   resumeValues(*rig, run.propertiesBeforeBlend)});
  std::vector<ChosenValue> suited;
  for (ChosenValue& chosen : run.values) {
    // After an edit of its kind, a param may no longer take its value. It is then back at its default.
    const language::Index param = paramAt(controller, chosen.param);
    if (param == language::noIndex || !simulation.set(param, chosen.value)) {
      suited.push_back(std::move(chosen));
    }
  }
  run.values = std::move(suited);
  return simulation;
}

void reportClip(const language::Simulation& simulation, PlayReport& report) {
  const language::Rig& rig = simulation.rig();
  const language::Moment moment = simulation.moment();
  if (const float length = rig.lengthOf(simulation.controller(), moment.playhead.state); length > 0) {
    report.progress = simulation.clipTimeOf(moment.playhead.state, moment.playhead.time) / length;
  }
  report.run.properties = changedProperties(rig, moment.values);
  report.run.propertiesBeforeBlend =
      changedProperties(rig, moment.playhead.blend ? moment.beforeBlend : language::Values());
}

/// A sprite is not among them: a clip that only tints is meant to keep it.
std::vector<LeftValue> valuesLeftBehind(const Workspace& workspace, const SourceFile& file,
                                        const language::Simulation& simulation) {
  const language::Rig& rig = simulation.rig();
  const language::Playhead& playhead = simulation.playhead();
  const auto writes = [&](language::Index state, language::Index property) {
    const language::RigClip* clip = simulation.clipOf(state);
    return clip != nullptr && clip->trackOf(property) != nullptr;
  };
  std::vector<LeftValue> left;
  for (language::Index index = 0; index < rig.properties.size(); ++index) {
    const language::Property& property = rig.properties[index];
    const std::optional<language::KeyValue>& value = simulation.values()[index];
    if (!value || !property.scene || property.isSprite || writes(playhead.state, index) ||
        (playhead.blend && writes(playhead.blend->outgoing(), index))) {
      continue;
    }
    // As text, so that a difference too small to show is none.
    std::string text = keyValueText(workspace, file, property.kind, *value);
    if (text != keyValueText(workspace, file, property.kind, property.scene->value)) {
      left.push_back({property.node, property.prop, std::move(text)});
    }
  }
  return left;
}

} // namespace

std::vector<ValueRange> rangesToTry(const language::Controller& controller) {
  std::vector<ValueRange> ranges;
  ranges.reserve(controller.params.size());
  for (const language::Param& param : controller.params) {
    ranges.push_back({std::min(0.0, std::floor(param.initial)), std::max(1.0, std::ceil(param.initial))});
  }
  for (const language::Transition& transition : controller.transitions) {
    for (const language::Cond& cond : transition.conds) {
      if (cond.param == language::noIndex) {
        continue;
      }
      const bool isInt = controller.params[cond.param].kind == language::ParamKind::Int;
      const double margin = isInt || cond.value == 0 ? 1 : std::abs(cond.value) / 2;
      ValueRange& range = ranges[cond.param];
      range.low = std::min(range.low, std::floor(cond.value - margin));
      range.high = std::max(range.high, std::ceil(cond.value + margin));
    }
  }
  return ranges;
}

std::optional<std::string> choose(const language::Controller& controller, Run& run, std::string_view param,
                                  language::GivenValue given) {
  const language::Index index = controller.findParam(param);
  if (index == language::noIndex) {
    // It was renamed or deleted while the value was on its way.
    return std::nullopt;
  }
  std::optional<std::string> refusal = whyUnsuited(controller, index, given);
  if (!refusal) {
    ChosenValue& added = run.values.emplace_back();
    added.param.name = param;
    added.value = language::numberOf(given);
  }
  return refusal;
}

PlayReport play(const Workspace& workspace, const SourceFile& file, Run run, unsigned ticks,
                float tickSeconds, PlayedState played) {
  const language::Controller& controller = *file.document()->controller();
  language::Simulation simulation = resumeRun(workspace, file, run);
  const language::Machine& machine = simulation.machine();

  // A state that a syntax error hides will most likely be back with the next keystroke, so the run waits.
  const bool stateIsHidden =
      run.state && machine.playhead().state == language::noIndex && file.document()->tree().hasErrors();
  PlayReport report;
  report.run = std::move(run);
  for (unsigned count = 0; count < ticks && !stateIsHidden; ++count) {
    playTick(simulation, tickSeconds, count == 0 ? played : PlayedState(), count + 1, report);
  }

  report.playhead = machine.playhead();
  report.weight = machine.weight();
  report.params = machine.params();
  savePlayhead(controller, report.playhead, report.run);
  report.run.values = savedValues(controller, machine, report.run.values);
  for (const language::Verdict& verdict : machine.verdicts()) {
    report.waysOut.push_back({verdict.transition, whyHeld(controller, verdict)});
  }
  if (report.playhead.state != language::noIndex) {
    reportClip(simulation, report);
    report.leftBehind = valuesLeftBehind(workspace, file, simulation);
  } else {
    simulation.tick(0);
  }
  report.pose = poseOf(workspace, file, simulation);
  return report;
}

} // namespace aetext::features
