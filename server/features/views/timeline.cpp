#include "features/views/timeline.hpp"

#include "features/display/colors.hpp"
#include "language/clips/sampler.hpp"

#include <aetext/parser/literals.hpp>

#include <algorithm>
#include <cmath>

namespace aetext::features {
namespace {

/// How many points a curve has over the clip's whole length, besides those at its keys.
constexpr float pointsPerClip = 240;

float shownLength(const language::Clip& clip) {
  if (clip.length && std::isfinite(*clip.length)) {
    return *clip.length;
  }
  float last = 0;
  for (const language::Track& track : clip.tracks) {
    for (const language::Key& key : track.keys) {
      last = std::isfinite(key.time) ? std::max(last, key.time) : last;
    }
  }
  return last > 0 ? last : 1;
}

TrackLook lookOf(const language::Track& track) {
  if (showsSprites(track)) {
    return TrackLook::Sprites;
  }
  if (track.kind == language::TrackKind::Color) {
    return TrackLook::Gradient;
  }
  const bool glides = laneCount(track.kind) > 0 || (isInteger(track.kind) && track.numeric);
  return glides ? TrackLook::Curves : TrackLook::Steps;
}

std::string roundedLanesText(const language::Lanes& lanes, unsigned count) {
  std::string text;
  for (unsigned lane = 0; lane < count; ++lane) {
    text += lane == 0 ? "" : ", ";
    text += syntax::formatNumber(language::toFloat32(std::round(lanes[lane] * 1000.0) / 1000 + 0.0));
  }
  return count == 1 ? text : "[" + text + "]";
}

std::vector<CurvePoint> curvePoints(const language::Sampler& sampler, unsigned lanes, float length) {
  std::vector<CurvePoint> points;
  const auto addPoint = [&](float time) {
    const language::KeyValue value = sampler.at(time);
    std::vector<double> values(value.lanes.begin(), value.lanes.begin() + lanes);
    points.push_back({time, lanes > 0 ? values : std::vector{static_cast<double>(value.integer)}});
  };
  const std::vector<language::Key>& keys = sampler.keys();
  for (std::size_t index = 0; index < keys.size(); ++index) {
    const float start = keys[index].time;
    addPoint(start);
    if (index + 1 == keys.size()) {
      break;
    }
    const float end = keys[index + 1].time;
    if (keys[index].interp == language::Interp::Step) {
      addPoint(std::nextafter(end, start));
      continue;
    }
    const float shown = std::clamp(end, 0.0F, length) - std::clamp(start, 0.0F, length);
    const auto pieces = static_cast<int>(std::ceil(shown / length * pointsPerClip));
    for (int piece = 1; piece < pieces; ++piece) {
      addPoint(std::lerp(start, end, static_cast<float>(piece) / static_cast<float>(pieces)));
    }
  }
  return points;
}

TimelineTrack timelineTrack(const Workspace& workspace, const SourceFile& file, const language::Track& track,
                            float length) {
  const syntax::Tree& tree = file.document()->tree();
  const language::Sampler sampler(track);
  TimelineTrack row{track.target, track.prop, track.kind, lookOf(track), tree.member(track.member).span(),
                    {},           {}};
  for (const language::Key& key : sampler.keys()) {
    row.keys.push_back({key.time, keyValueText(workspace, file, track.kind, key.value), key.value.asset,
                        key.span.shifted(tree.memberStart(track.member))});
  }
  if (row.look == TrackLook::Curves || row.look == TrackLook::Gradient) {
    row.points = curvePoints(sampler, language::laneCount(track.kind), length);
  }
  return row;
}

} // namespace

std::string keyValueText(const Workspace& workspace, const SourceFile& file, language::TrackKind kind,
                         const language::KeyValue& value) {
  switch (kind) {
  case language::TrackKind::Unknown:
    return {};
  case language::TrackKind::Bool:
    return value.integer != 0 ? "true" : "false";
  case language::TrackKind::Color:
    return hexSpelling({value.lanes[0], value.lanes[1], value.lanes[2], value.lanes[3]});
  case language::TrackKind::AssetRef:
    if (const project::Asset* asset = workspace.findAsset(file, value.asset)) {
      return asset->name();
    }
    return value.asset.isNone() ? "none" : value.asset.text();
  default:
    const unsigned lanes = language::laneCount(kind);
    return lanes == 0 ? std::to_string(value.integer) : roundedLanesText(value.lanes, lanes);
  }
}

Timeline timelineOf(const Workspace& workspace, const SourceFile& file) {
  const language::Document& document = *file.document();
  const language::Clip& clip = *document.clip();
  Timeline timeline;
  timeline.length = shownLength(clip);
  for (const language::Track& track : clip.tracks) {
    timeline.tracks.push_back(timelineTrack(workspace, file, track, timeline.length));
  }
  for (const language::Event& event : clip.events) {
    if (event.time && std::isfinite(*event.time)) {
      std::string detail(language::wordFor(event.mode));
      detail += event.payload ? ", payload " + syntax::formatNumber(*event.payload) : "";
      timeline.events.push_back(
          {*event.time, event.name, detail, document.tree().member(event.member).span()});
    }
  }
  std::ranges::stable_sort(timeline.events, {}, &TimelineEvent::time);
  return timeline;
}

ClipMoment momentOf(const Workspace& workspace, const SourceFile& file, double time,
                    language::LoopMode loop) {
  const language::Clip& clip = *file.document()->clip();
  ClipMoment moment;
  moment.time = language::clipTime(time, shownLength(clip), loop);
  for (const language::Track& track : clip.tracks) {
    const language::Sampler sampler(track);
    const std::string text = keyValueText(workspace, file, track.kind, sampler.at(moment.time));
    moment.values.push_back(sampler.keys().empty() ? "" : text);
  }
  moment.pose = poseAt(workspace, file, moment.time);
  return moment;
}

} // namespace aetext::features
