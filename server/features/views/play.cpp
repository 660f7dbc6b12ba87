#include "features/views/play.hpp"

#include "features/views/graph.hpp"
#include "features/views/play_words.hpp"
#include "features/views/state_clips.hpp"
#include "language/clips/sampler.hpp"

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
    playhead.blend = language::Blend{stateAt(controller, run.blendFrom), run.blendTime, run.blendDuration};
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

void logTick(const language::Controller& controller, const language::Tick& tick, PlayReport& report) {
  const Run& run = report.run;
  for (const language::Firing& firing : tick.firings) {
    const std::string target(controller.stateName(firing.to));
    if (firing.transition == language::noIndex) {
      const std::string why = run.state ? "The state " + run.state->name + " is gone." : "";
      report.events.push_back({run.clock, PlayEventKind::Started, "Entry → " + target, why});
      continue;
    }
    const language::Transition& transition = controller.transitions[firing.transition];
    const std::string title = std::string(controller.stateName(firing.from)) + " → " + target;
    const std::string how = transition.from == language::anyState ? "from Any State" : "";
    report.events.push_back({run.clock, PlayEventKind::Fired, title, how, firing.transition});
  }
  for (const language::LostTrigger& trigger : tick.lost) {
    const std::string title = std::string(controller.paramName(trigger.param)) + " was lost in " +
                              std::string(controller.stateName(trigger.state));
    const language::Index reader =
        trigger.readers.empty() ? language::noIndex : trigger.readers[0].transition;
    report.events.push_back({run.clock, PlayEventKind::Lost, title, whyLost(controller, trigger), reader});
  }
}

void reportClip(const Workspace& workspace, const SourceFile& file, const language::State& state,
                PlayReport& report) {
  const std::optional<StateClip> clip = clipOfState(workspace, file, state);
  if (!clip) {
    return;
  }
  const float time = language::clipTime(report.playhead.time, clip->length, clip->loop);
  report.progress = time / clip->length;
  report.pose = poseOfClip(workspace, file, state.clip, time);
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

PlayReport play(const Workspace& workspace, const SourceFile& file, Run run, unsigned ticks,
                float tickSeconds) {
  const language::Controller& controller = *file.document()->controller();
  const auto clipLength = [&](language::Index state) {
    const std::optional<StateClip> clip = clipOfState(workspace, file, controller.states[state]);
    return clip ? clip->length : 0;
  };
  const language::Playhead start = resumePlayhead(controller, run);
  language::Machine machine(controller, clipLength, start);
  for (const ChosenValue& chosen : run.values) {
    if (const language::Index param = paramAt(controller, chosen.param); param != language::noIndex) {
      machine.set(param, chosen.value);
    }
  }

  // A state that a syntax error hides will most likely be back with the next keystroke, so the run waits.
  const bool stateIsHidden =
      run.state && start.state == language::noIndex && file.document()->tree().hasErrors();
  PlayReport report;
  report.run = std::move(run);
  for (unsigned count = 0; count < ticks && !stateIsHidden; ++count) {
    report.run.clock += tickSeconds;
    logTick(controller, machine.tick(tickSeconds), report);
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
    reportClip(workspace, file, controller.states[report.playhead.state], report);
  }
  return report;
}

} // namespace aetext::features
