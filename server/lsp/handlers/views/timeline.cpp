#include "features/views/timeline.hpp"
#include "lsp/handlers.hpp"
#include "lsp/protocol/view_models.hpp"
#include "project/assets/pictures.hpp"

namespace aetext::lsp {
namespace {

void writeTimelineTrack(JsonWriter& out, const Target& target, const features::TimelineTrack& track) {
  constexpr std::array<std::string_view, 4> looks = {"sprites", "curves", "gradient", "steps"};
  out.beginObject().field("target", track.target).field("prop", track.prop);
  out.field("kind", language::wordFor(track.kind)).field("look", looks[static_cast<std::size_t>(track.look)]);
  target.positions.writeRange(out.key("range"), track.span).beginArray("keys");
  for (const features::TimelineKey& key : track.keys) {
    out.beginObject().field("time", key.time).field("text", key.text);
    if (track.look == features::TrackLook::Sprites) {
      out.field("sprite", key.asset.text());
    }
    target.positions.writeRange(out.key("range"), key.span).endObject();
  }
  out.endArray().beginArray("points");
  for (const features::CurvePoint& point : track.points) {
    out.beginArray().value(point.time);
    for (const double value : point.values) {
      out.value(language::toFloat32(value));
    }
    out.endArray();
  }
  out.endArray().endObject();
}

void onTimeline(Session& session, const Target& target, Json /*params*/, JsonWriter& result) {
  const language::Clip* clip = target.document()->clip();
  if (clip == nullptr) {
    return;
  }
  const features::Timeline timeline = features::timelineOf(session.workspace, *target.file);
  writeModelFields(result.beginObject(), session, target);
  result.field("length", timeline.length).field("loop", language::wordFor(clip->loop));
  if (clip->fps) {
    result.field("fps", *clip->fps);
  }
  result.beginArray("tracks");
  for (const features::TimelineTrack& track : timeline.tracks) {
    writeTimelineTrack(result, target, track);
  }
  result.endArray().beginArray("events");
  for (const features::TimelineEvent& event : timeline.events) {
    result.beginObject().field("time", event.time).field("name", event.name).field("detail", event.detail);
    target.positions.writeRange(result.key("range"), event.span).endObject();
  }
  result.endArray().endObject();
}

void onSample(Session& session, const Target& target, Json params, JsonWriter& result) {
  const language::Clip* clip = target.document()->clip();
  if (clip == nullptr) {
    return;
  }
  const auto loop = params["loop"] ? language::loopModeOf(params["loop"].string()) : clip->loop;
  if (!loop) {
    throw RequestError(ErrorCode::InvalidParams, "`loop` must be once, loop or pingPong.");
  }
  const features::ClipMoment moment =
      features::momentOf(session.workspace, *target.file, params["time"].number(), *loop);
  writeVersion(result.beginObject(), target);
  result.field("time", moment.time).array("values", moment.values);
  writePose(result, moment.pose);
  result.endObject();
}

void onSprites(Session& session, Json params, const std::shared_ptr<Reply>& reply) {
  const Target target = session.target(params);
  if (target.document() == nullptr) {
    return reply->succeed([](JsonWriter& /*result*/) {});
  }
  std::vector<std::string> ids;
  std::vector<project::Asset> sprites;
  for (const Json digits : params["ids"].items()) {
    const auto id = project::AssetId::parse(digits.string());
    const project::Asset* sprite = id ? session.workspace.findAsset(*target.file, *id) : nullptr;
    if (sprite != nullptr && project::hasPicture(*sprite)) {
      ids.push_back(digits.string());
      sprites.push_back(*sprite);
    }
  }
  const auto write = [ids](const PictureQueue::Pictures& pictures, JsonWriter& result) {
    result.beginObject();
    for (std::size_t index = 0; index < pictures.size(); ++index) {
      if (pictures[index]) {
        result.field(ids[index], pictures[index]->uri);
      }
    }
    result.endObject();
  };
  session.pictures.answer(reply, sprites, {}, write);
}

} // namespace

void addTimelineRoutes(Routes& routes) {
  routes.requests["aetext/timeline"] = {forDocument<onTimeline>, Pace::WholeFile};
  routes.requests["aetext/sample"] = {forDocument<onSample>};
  routes.requests["aetext/sprites"] = {.start = onSprites};
}

} // namespace aetext::lsp
