#include "language/simulation/machine.hpp"

#include "language/clips/easing.hpp"
#include "language/controllers/try_order.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace aetext::language {

void Playhead::advance(const Controller& controller, float seconds) {
  time += static_cast<double>(seconds) * controller.states[state].speed;
  if (!blend) {
    return;
  }
  if (blend->outgoing() != noIndex) {
    blend->fromTime += static_cast<double>(seconds) * controller.states[blend->from].speed;
  }
  blend->time += seconds;
  if (blend->time >= blend->duration) {
    blend.reset();
  }
}

std::optional<std::string> whyUnsuited(const Controller& controller, Index param, GivenValue given) {
  const auto mustBe = [&](std::string_view what) {
    return fmt::format("`{}` must be {}.", controller.paramName(param), what);
  };
  const ParamKind kind = controller.params[param].kind;
  const double number = numberOf(given);
  if (kind == ParamKind::Bool || kind == ParamKind::Trigger) {
    if (std::holds_alternative<std::monostate>(given) || (number != 0 && number != 1)) {
      return mustBe("true or false");
    }
  } else if (!std::holds_alternative<double>(given)) {
    return mustBe("a number");
  } else if (kind == ParamKind::Int && number != std::trunc(number)) {
    return mustBe("a whole number");
  }
  return std::nullopt;
}

double numberOf(GivenValue given) {
  if (const double* number = std::get_if<double>(&given)) {
    return *number;
  }
  return given == GivenValue(true) ? 1 : 0;
}

Machine::Machine(const Controller& controller, ClipLengths clipLength, Playhead playhead)
    : controller_(&controller), clipLength_(std::move(clipLength)), playhead_(playhead) {
  for (const Param& param : controller.params) {
    params_.push_back(param.initial);
  }
}

void Machine::set(Index param, double value) {
  constexpr double largestExact = 0x1p53;
  const bool isFloat = controller_->params[param].kind == ParamKind::Float;
  params_[param] = isFloat ? toFloat32(value) : std::clamp(value, -largestExact, largestExact);
}

Tick Machine::tick(float seconds) {
  Tick result;
  if (controller_->states.empty()) {
    return result;
  }
  if (const Played played = std::exchange(played_, {}); played.state != noIndex) {
    enter(played.state, played.blendSeconds, noIndex, result);
  } else if (playhead_.state == noIndex) {
    enter(controller_->entry == noIndex ? 0 : controller_->entry, 0, noIndex, result);
  }
  advance(seconds > 0 ? seconds : 0, result);

  result.lost = pendingTriggers();
  for (unsigned count = 0; count < maxTransitionsPerTick; ++count) {
    noteReaders(result.lost);
    const Index picked = pick();
    if (picked == noIndex) {
      break;
    }
    const Transition& transition = controller_->transitions[picked];
    clearTriggersOf(transition);
    enter(transition.to, transition.duration, picked, result);
    if (playhead_.blend) {
      break;
    }
  }

  std::erase_if(result.lost, [this](const LostTrigger& trigger) { return params_[trigger.param] == 0; });
  for (const LostTrigger& trigger : result.lost) {
    params_[trigger.param] = 0;
  }
  return result;
}

float Machine::weight() const {
  const std::optional<Blend>& blend = playhead_.blend;
  return blend ? ease(controller_->ease, blend->time / blend->duration) : 1;
}

void Machine::advance(float seconds, Tick& tick) {
  tick.timeBefore = playhead_.time;
  if (playhead_.blend) {
    tick.fromTimeBefore = playhead_.blend->fromTime;
  }
  playhead_.advance(*controller_, seconds);
}

/// Firing and explaining share this one rule, so that they cannot disagree.
template <typename Report>
bool Machine::passes(const Transition& transition, Report report) const {
  if (!transition.sound) {
    report(Hold{HoldKind::Unsound});
    return false;
  }
  bool free = true;
  const auto hold = [&](HoldKind kind, Index which, double actual) {
    free = false;
    report(Hold{kind, which, actual});
  };
  if (isPassedOver(transition, playhead_.state)) {
    hold(HoldKind::AlreadyThere, noIndex, 0);
  }
  if (playhead_.isHeldByBlend(transition)) {
    hold(HoldKind::Blending, noIndex, playhead_.blend->duration - playhead_.blend->time);
  }
  if (transition.exitTime) {
    const double length = clipLength_(playhead_.state);
    if (!playhead_.hasReachedExitTime(transition, length)) {
      hold(HoldKind::ExitTime, noIndex, playhead_.time / length);
    }
  }
  for (Index place = 0; place < transition.conds.size(); ++place) {
    const Cond& cond = transition.conds[place];
    if (cond.param >= maxRuntimeParams) {
      hold(HoldKind::NoSuchParam, place, 0);
    } else if (!holds(cond.op, params_[cond.param], cond.value)) {
      hold(HoldKind::Cond, place, params_[cond.param]);
    }
  }
  return free;
}

Index Machine::pick() const {
  Index picked = noIndex;
  forEachTried(*controller_, playhead_.state, [&](Index index) {
    picked = passes(controller_->transitions[index], [](const Hold&) {}) ? index : noIndex;
    return picked == noIndex;
  });
  return picked;
}

std::vector<Verdict> Machine::verdicts() const {
  std::vector<Verdict> all;
  if (playhead_.state == noIndex) {
    return all;
  }
  Index winner = noIndex;
  forEachTried(*controller_, playhead_.state, [&](Index index) {
    Verdict verdict{index, {}};
    if (passes(controller_->transitions[index], [&](const Hold& hold) { verdict.holds.push_back(hold); })) {
      if (winner == noIndex) {
        winner = index;
      } else {
        verdict.holds.push_back({HoldKind::Outranked, winner});
      }
    }
    all.push_back(std::move(verdict));
    return true;
  });
  return all;
}

void Machine::clearTriggersOf(const Transition& transition) {
  for (const Cond& cond : transition.conds) {
    if (controller_->params[cond.param].kind == ParamKind::Trigger) {
      params_[cond.param] = 0;
    }
  }
}

void Machine::enter(Index state, float blendSeconds, Index transition, Tick& tick) {
  const Playhead left = std::exchange(playhead_, {state});
  if (blendSeconds > 0 && left.state != noIndex) {
    playhead_.blend = Blend{left.state, 0, blendSeconds, left.time, left.blend.has_value()};
  }
  tick.fromTimeBefore = std::exchange(tick.timeBefore, 0);
  tick.firings.push_back({transition, left.state, state});
}

std::vector<LostTrigger> Machine::pendingTriggers() const {
  std::vector<LostTrigger> pending;
  for (Index param = 0; param < params_.size(); ++param) {
    if (controller_->params[param].kind == ParamKind::Trigger && params_[param] != 0) {
      pending.push_back({param, playhead_.state, {}});
    }
  }
  return pending;
}

void Machine::noteReaders(std::vector<LostTrigger>& pending) const {
  if (pending.empty()) {
    return;
  }
  const std::vector<Verdict> all = verdicts();
  for (LostTrigger& trigger : pending) {
    if (!trigger.readers.empty() || trigger.param >= maxRuntimeParams) {
      continue;
    }
    for (const Verdict& verdict : all) {
      const std::vector<Cond>& conds = controller_->transitions[verdict.transition].conds;
      if (std::ranges::any_of(conds, [&](const Cond& cond) { return cond.param == trigger.param; })) {
        trigger.state = playhead_.state;
        trigger.readers.push_back(verdict);
      }
    }
  }
}

} // namespace aetext::language
