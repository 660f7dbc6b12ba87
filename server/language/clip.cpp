#include "language/clip.hpp"

#include "language/schema.hpp"
#include "language/wording.hpp"

namespace aetext::language {

std::string_view wordFor(TrackKind kind) {
  return choiceWord(BlockType::Track, "kind", static_cast<unsigned>(kind));
}

std::string_view wordFor(LoopMode mode) {
  return choiceWord(BlockType::Anim, "loop", static_cast<unsigned>(mode));
}

std::string_view wordFor(EventMode mode) {
  return choiceWord(BlockType::Event, "mode", static_cast<unsigned>(mode));
}

TrackKind trackKindOf(std::string_view word) {
  unsigned index = 0;
  while (static_cast<TrackKind>(index) != TrackKind::Unknown &&
         wordFor(static_cast<TrackKind>(index)) != word) {
    ++index;
  }
  return static_cast<TrackKind>(index);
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
    return blockSpec(BlockType::State).property("clip")->example;
  default:
    return "0";
  }
}

PropertyPath PropertyPath::parse(std::string_view prop) {
  constexpr std::string_view laneLetters = "xyzwrgba";
  constexpr std::size_t none = std::string_view::npos;
  PropertyPath path;
  std::size_t dot = prop.rfind('.');
  const bool endsInOneLetter = dot != none && dot + 2 == prop.size();
  if (endsInOneLetter && prop.find('.') < dot && laneLetters.find(prop.back()) != none) {
    path.lane = static_cast<unsigned>(laneLetters.find(prop.back()) % 4);
    prop.remove_suffix(2);
    dot = prop.rfind('.');
  }
  path.component = prop.substr(0, dot == none ? 0 : dot);
  path.field = prop.substr(dot + 1);
  if (path.component == "Transform") {
    path.component = "transform";
  }
  // The fields of scripts, shaders and effects go by their exact names.
  const bool exact = path.component.starts_with("script/") || path.component.ends_with("MaterialOverride") ||
                     path.component.ends_with("PostProcess");
  if (!exact) {
    path.field.replace(0, 1, lowerCased(path.field.substr(0, 1)));
  }
  return path;
}

std::string PropertyPath::shortComponent() const {
  const std::string_view prefix = component.starts_with("script/") ? "script/" : "";
  const std::string_view name = std::string_view(component).substr(prefix.size());
  return concat({prefix, name.substr(name.rfind('.') + 1)});
}

bool PropertyPath::overlaps(const PropertyPath& other) const {
  const bool sameComponent = component == other.component || component == other.shortComponent() ||
                             shortComponent() == other.component;
  return sameComponent && field == other.field && (!lane || !other.lane || lane == other.lane);
}

std::string normalNodePath(std::string_view path) {
  std::string normal = path.starts_with('/') ? "/" : "";
  while (!path.empty()) {
    const std::string_view step = path.substr(0, path.find('/'));
    path.remove_prefix(std::min(step.size() + 1, path.size()));
    if (!step.empty() && step != ".") {
      normal += normal.empty() || normal.ends_with('/') ? "" : "/";
      normal += step;
    }
  }
  return normal;
}

} // namespace aetext::language
