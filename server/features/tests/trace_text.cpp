#include "features/tests/trace_text.hpp"

#include <fmt/format.h>

#include <aetext/parser/literals.hpp>

#include <algorithm>

namespace aetext::features {
namespace {

std::string settingText(const language::Controller& controller, const language::SetStep& set) {
  const std::string name = syntax::quote(controller.paramName(set.param));
  switch (controller.params[set.param].kind) {
  case language::ParamKind::Trigger:
    return "press " + name;
  case language::ParamKind::Bool:
    return fmt::format("set {} value={}", name, set.value != 0);
  default:
    return fmt::format("set {} value={}", name, syntax::formatNumber(set.value));
  }
}

std::string stepHeadText(const language::Controller& controller, const language::TestStep& step) {
  if (const auto* set = std::get_if<language::SetStep>(&step.action)) {
    return settingText(controller, *set);
  }
  if (const auto* play = std::get_if<language::PlayStep>(&step.action)) {
    const std::string blend =
        play->blendSeconds > 0 ? " duration=" + syntax::formatNumber(play->blendSeconds) : "";
    return "play " + syntax::quote(controller.stateName(play->state)) + blend;
  }
  if (const auto* wait = std::get_if<language::WaitStep>(&step.action)) {
    return fmt::format("wait ticks={}", wait->ticks);
  }
  return "expect " + syntax::quote(controller.stateName(std::get<language::ExpectState>(step.action).state));
}

} // namespace

std::vector<language::TestStep> stepsOfTrace(const language::Trace& trace, language::Index endState) {
  // The format allows one `wait` an hour.
  constexpr std::uint32_t longestWait = language::ticksPerHour;
  std::vector<language::TestStep> steps;
  for (const language::TraceStep& input : trace) {
    for (const auto& [param, value] : input.settings) {
      steps.push_back({{}, language::SetStep{param, value}});
    }
    if (input.played != language::noIndex) {
      steps.push_back({{}, language::PlayStep{input.played, input.blendSeconds}});
    }
    for (std::uint32_t waited = 0; waited < input.ticks; waited += longestWait) {
      steps.push_back({{}, language::WaitStep{std::min(input.ticks - waited, longestWait)}});
    }
  }
  steps.push_back({{}, language::ExpectState{endState}});
  return steps;
}

std::string testBlockText(const language::Controller& controller, std::string_view name,
                          std::span<const language::TestStep> steps) {
  std::string text = "test " + syntax::quote(name) + " {\n";
  for (const language::TestStep& step : steps) {
    text += "  " + stepHeadText(controller, step) + " {}\n";
  }
  return text + "}";
}

} // namespace aetext::features
