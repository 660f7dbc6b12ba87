#include "lsp/protocol/traces.hpp"

#include "base/json_writer.hpp"
#include "base/strings.hpp"
#include "language/simulation/simulation.hpp"
#include "lsp/protocol/request_error.hpp"
#include "lsp/protocol/view_models.hpp"

#include <cmath>

namespace aetext::lsp {
namespace {

void writeTraceInput(JsonWriter& out, const language::Controller& controller,
                     const language::TraceStep& step) {
  if (!step.settings.empty()) {
    out.beginObject("set");
    for (const auto& [param, value] : step.settings) {
      const language::ParamKind kind = controller.params[param].kind;
      out.escapedKey(controller.paramName(param));
      if (kind == language::ParamKind::Bool || kind == language::ParamKind::Trigger) {
        out.value(value != 0);
      } else {
        out.value(value);
      }
    }
    out.endObject();
  }
  if (step.played != language::noIndex) {
    out.field("play", controller.stateName(step.played)).field("duration", step.blendSeconds);
  }
}

language::Index declaredInTrace(language::Index found, std::string_view noun, std::string_view name) {
  if (found == language::noIndex) {
    throw RequestError(ErrorCode::InvalidParams,
                       "The controller has no " + std::string(noun) + " " + inQuotes(name) + ".");
  }
  return found;
}

std::vector<language::ParamSetting> readTraceSettings(const language::Controller& controller, Json values) {
  std::vector<language::ParamSetting> settings;
  for (const auto& [name, value] : values.members()) {
    const language::Index param = declaredInTrace(controller.findParam(name), "param", name);
    const language::GivenValue given = givenValueOf(value);
    if (const std::optional<std::string> refusal = whyUnsuited(controller, param, given)) {
      throw RequestError(ErrorCode::InvalidParams, *refusal);
    }
    const double number = language::numberOf(given);
    // A trigger that is not pressed is no input.
    if (number != 0 || controller.params[param].kind != language::ParamKind::Trigger) {
      settings.push_back({param, number});
    }
  }
  return settings;
}

} // namespace

std::string traceAsJson(const language::Controller& controller, const language::Trace& trace) {
  JsonWriter out;
  out.beginArray();
  for (const language::TraceStep& step : trace) {
    for (std::uint32_t tick = 0; tick < step.ticks; ++tick) {
      out.beginObject().field("dt", language::secondsPerTick);
      if (tick == 0) {
        writeTraceInput(out, controller, step);
      }
      out.endObject();
    }
  }
  return out.endArray().take();
}

language::Trace readTrace(const language::Controller& controller, Json ticks) {
  constexpr double tolerance = 1e-6;
  language::Trace trace;
  for (const Json tick : ticks.items()) {
    if (std::abs(tick["dt"].number() - language::secondsPerTick) > tolerance) {
      throw RequestError(ErrorCode::InvalidParams, "A test runs at 60 ticks a second, so `dt` must be 1/60.");
    }
    language::TraceStep& step = trace.emplace_back();
    if (tick["set"]) {
      step.settings = readTraceSettings(controller, tick["set"]);
    }
    if (tick["play"]) {
      const std::string& name = tick["play"].string();
      step.played = declaredInTrace(controller.findState(name), "state", name);
      step.blendSeconds = tick["duration"] ? language::toFloat32(tick["duration"].number()) : 0;
    }
  }
  return trace;
}

} // namespace aetext::lsp
