#include "features/views/play.hpp"
#include "lsp/handlers.hpp"
#include "lsp/protocol/view_models.hpp"

#include <algorithm>
#include <charconv>

namespace aetext::lsp {
namespace {

constexpr std::int64_t mostTicksPerRequest = 1000;

void writeBookmark(JsonWriter& out, std::string_view name, const features::Bookmark& mark) {
  out.beginObject(name).field("name", mark.name).field("index", mark.index).field("count", mark.count);
  out.endObject();
}

features::Bookmark readBookmark(Json mark) {
  return {mark["name"].string(), readIndex(mark["index"]), readIndex(mark["count"])};
}

/// JSON has no infinity, so one was written as null.
double savedNumber(Json value) {
  return value ? value.number() : 0;
}

void writeKeptProperties(JsonWriter& out, std::string_view name,
                         const std::vector<features::KeptProperty>& properties) {
  out.beginArray(name);
  for (const features::KeptProperty& kept : properties) {
    out.beginObject().field("node", kept.node).field("prop", kept.prop).array("lanes", kept.value.lanes);
    // As text, since a client would round a large one.
    out.field("integer", std::to_string(kept.value.integer))
        .field("asset", kept.value.asset.text())
        .endObject();
  }
  out.endArray();
}

std::vector<features::KeptProperty> readKeptProperties(Json saved) {
  std::vector<features::KeptProperty> properties;
  for (const Json kept : saved ? saved.items() : std::vector<Json>()) {
    language::KeyValue value;
    const std::vector<Json> lanes = kept["lanes"].items();
    for (std::size_t lane = 0; lane < std::min(lanes.size(), value.lanes.size()); ++lane) {
      value.lanes[lane] = language::toFloat32(savedNumber(lanes[lane]));
    }
    const std::string& digits = kept["integer"].string();
    std::from_chars(digits.data(), digits.data() + digits.size(), value.integer);
    value.asset = language::AssetId::parse(kept["asset"].string()).value_or(language::AssetId());
    properties.push_back({kept["node"].string(), kept["prop"].string(), value});
  }
  return properties;
}

void writeSavedRun(JsonWriter& out, const features::Run& run) {
  out.beginObject("run").field("clock", run.clock).field("time", run.time);
  if (run.state) {
    writeBookmark(out, "state", *run.state);
  }
  writeBookmark(out, "blendFrom", run.blendFrom);
  out.field("blendFromTime", run.blendFromTime).field("blendCutIn", run.blendCutIn);
  writeKeptProperties(out, "properties", run.properties);
  writeKeptProperties(out, "propertiesBeforeBlend", run.propertiesBeforeBlend);
  out.field("blendTime", run.blendTime).field("blendDuration", run.blendDuration).beginArray("values");
  for (const features::ChosenValue& chosen : run.values) {
    writeBookmark(out.beginObject(), "param", chosen.param);
    out.field("value", chosen.value).endObject();
  }
  out.endArray().endObject();
}

features::Run readSavedRun(Json saved) {
  features::Run run;
  run.clock = savedNumber(saved["clock"]);
  run.time = savedNumber(saved["time"]);
  if (saved["state"]) {
    run.state = readBookmark(saved["state"]);
  }
  run.blendFrom = readBookmark(saved["blendFrom"]);
  run.blendTime = language::toFloat32(savedNumber(saved["blendTime"]));
  run.blendDuration = language::toFloat32(savedNumber(saved["blendDuration"]));
  run.blendFromTime = savedNumber(saved["blendFromTime"]);
  run.blendCutIn = saved["blendCutIn"].isTrue();
  run.properties = readKeptProperties(saved["properties"]);
  run.propertiesBeforeBlend = readKeptProperties(saved["propertiesBeforeBlend"]);
  for (const Json chosen : saved["values"].items()) {
    run.values.push_back({readBookmark(chosen["param"]), savedNumber(chosen["value"])});
  }
  return run;
}

void writePlayEvents(JsonWriter& out, const std::vector<features::PlayEvent>& events) {
  constexpr std::array<std::string_view, 6> kinds = {"started", "fired",     "lost",
                                                     "event",   "lostEvent", "played"};
  out.beginArray("events");
  for (const features::PlayEvent& event : events) {
    out.beginObject().field("clock", event.clock).field("kind", kinds[static_cast<std::size_t>(event.kind)]);
    out.field("tick", event.tick).field("title", event.title).field("detail", event.detail);
    writeIndex(out, "transition", event.transition);
    out.endObject();
  }
  out.endArray();
}

void writePlayReport(JsonWriter& out, const Target& target, const features::PlayReport& report) {
  writeVersion(out.beginObject(), target);
  writeSavedRun(out, report.run);
  writeIndex(out, "state", report.playhead.state);
  out.field("time", report.playhead.time).field("progress", report.progress).field("weight", report.weight);
  if (report.playhead.blend) {
    writeIndex(out.beginObject("blend"), "from", report.playhead.blend->from);
    out.endObject();
  }
  out.array("params", report.params).beginArray("waysOut");
  for (const features::WayOut& way : report.waysOut) {
    out.beginObject().field("transition", way.transition).field("heldBy", way.heldBy).endObject();
  }
  out.endArray();
  writePlayEvents(out, report.events);
  writePose(out, report.pose);
  out.beginArray("leftBehind");
  for (const features::LeftValue& left : report.leftBehind) {
    out.beginObject().field("node", left.node).field("prop", left.prop).field("text", left.text).endObject();
  }
  out.endArray().endObject();
}

features::PlayedState readPlayedState(const language::Controller& controller, Json params,
                                      std::int64_t ticks) {
  if (!params["play"]) {
    return {};
  }
  const std::string& name = params["play"].string();
  const double seconds = params["duration"] ? params["duration"].number() : 0;
  if (controller.findState(name) == language::noIndex) {
    throw RequestError(ErrorCode::InvalidParams, "There is no state `" + name + "` to play.");
  }
  if (ticks == 0 || seconds < 0) {
    throw RequestError(ErrorCode::InvalidParams, "`play` needs a tick, and `duration` may not be negative.");
  }
  return {controller.findState(name), language::toFloat32(seconds)};
}

void onPlay(Session& session, const Target& target, Json params, JsonWriter& result) {
  if (target.document()->controller() == nullptr) {
    return;
  }
  const std::int64_t ticks = params["ticks"] ? params["ticks"].integer() : 0;
  const double tickSeconds = params["dt"] ? params["dt"].number() : language::secondsPerTick;
  if (ticks < 0 || ticks > mostTicksPerRequest || tickSeconds < 0) {
    throw RequestError(ErrorCode::InvalidParams, "`ticks` must be from 0 to " +
                                                     std::to_string(mostTicksPerRequest) +
                                                     ", and `dt` may not be negative.");
  }
  const language::Controller& controller = *target.document()->controller();
  features::Run run = params["run"] ? readSavedRun(params["run"]) : features::Run();
  if (params["set"]) {
    for (const auto& [name, value] : params["set"].members()) {
      if (const auto refusal = features::choose(controller, run, name, givenValueOf(value))) {
        throw RequestError(ErrorCode::InvalidParams, *refusal);
      }
    }
  }
  writePlayReport(result, target,
                  features::play(session.workspace, *target.file, std::move(run),
                                 static_cast<unsigned>(ticks), language::toFloat32(tickSeconds),
                                 readPlayedState(controller, params, ticks)));
}

} // namespace

void addPlayRoutes(Routes& routes) {
  routes.requests["aetext/play"] = {forDocument<onPlay>};
}

} // namespace aetext::lsp
