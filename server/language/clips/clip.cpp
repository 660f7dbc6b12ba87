#include "language/clips/clip.hpp"

#include "schema/specs.hpp"

namespace aetext::language {

std::string_view wordFor(TrackKind kind) {
  return schema::choiceWord(schema::BlockType::Track, "kind", static_cast<unsigned>(kind));
}

std::string_view wordFor(LoopMode mode) {
  return schema::choiceWord(schema::BlockType::Anim, "loop", static_cast<unsigned>(mode));
}

std::string_view wordFor(EventMode mode) {
  return schema::choiceWord(schema::BlockType::Event, "mode", static_cast<unsigned>(mode));
}

TrackKind trackKindOf(std::string_view word) {
  return static_cast<TrackKind>(schema::choiceIndexOf(schema::BlockType::Track, "kind", word));
}

std::optional<LoopMode> loopModeOf(std::string_view word) {
  const auto mode = static_cast<LoopMode>(schema::choiceIndexOf(schema::BlockType::Anim, "loop", word));
  return wordFor(mode).empty() ? std::nullopt : std::optional(mode);
}

bool isInteger(TrackKind kind) {
  return kind == TrackKind::Int32 || kind == TrackKind::Int64;
}

unsigned laneCount(TrackKind kind) {
  switch (kind) {
  case TrackKind::Float32:
  case TrackKind::Float64:
    return 1;
  case TrackKind::Vec2:
    return 2;
  case TrackKind::Vec3:
    return 3;
  case TrackKind::Vec4:
  case TrackKind::Color:
  case TrackKind::Rect:
  case TrackKind::Quat:
    return 4;
  default:
    return 0;
  }
}

bool hasCurves(TrackKind kind) {
  return laneCount(kind) > 0 && kind != TrackKind::Quat;
}

std::string_view exampleValue(TrackKind kind) {
  switch (kind) {
  case TrackKind::Vec2:
    return "[0, 0]";
  case TrackKind::Vec3:
    return "[0, 0, 0]";
  case TrackKind::Vec4:
  case TrackKind::Rect:
    return "[0, 0, 0, 0]";
  case TrackKind::Quat:
    return "[0, 0, 0, 1]";
  case TrackKind::Color:
    return "#ffffffff";
  case TrackKind::Bool:
    return "true";
  case TrackKind::AssetRef:
    return schema::blockSpec(schema::BlockType::State).property("clip")->example;
  default:
    return "0";
  }
}

} // namespace aetext::language
