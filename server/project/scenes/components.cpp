#include "project/scenes/components.hpp"

#include <charconv>
#include <map>
#include <utility>

namespace aetext::project {
namespace {

/// `Unknown` for a type that no track can drive.
language::TrackKind trackKindFor(schema::ValueType type) {
  using language::TrackKind;
  using schema::ValueType;
  constexpr std::pair<ValueType, TrackKind> kinds[] = {
      {ValueType::Number, TrackKind::Float32},  {ValueType::Point, TrackKind::Vec2},
      {ValueType::Vec3, TrackKind::Vec3},       {ValueType::Vec4, TrackKind::Vec4},
      {ValueType::Color, TrackKind::Color},     {ValueType::Rect, TrackKind::Rect},
      {ValueType::Quat, TrackKind::Quat},       {ValueType::Int32, TrackKind::Int32},
      {ValueType::Int64, TrackKind::Int64},     {ValueType::LayerIndex, TrackKind::Int32},
      {ValueType::LayerMask, TrackKind::Int64}, {ValueType::Bool, TrackKind::Bool},
      {ValueType::Enum, TrackKind::Enum},       {ValueType::LooseAsset, TrackKind::AssetRef},
  };
  for (const auto& [known, kind] : kinds) {
    if (known == type) {
      return kind;
    }
  }
  return TrackKind::Unknown;
}

language::TrackKind familyOf(language::TrackKind kind) {
  using enum language::TrackKind;
  switch (kind) {
  case Float64:
    return Float32;
  case Int64:
    return Int32;
  case Color:
  case Rect:
    return Vec4;
  default:
    return kind;
  }
}

} // namespace

std::string_view presentComponentName(std::string_view name) {
  // Each look-up of a component asks this, so it does not search the whole table.
  static const auto renamed = [] {
    std::map<std::string_view, std::string_view> presentNames;
    for (const schema::BlockSpec& spec : schema::builtInComponents()) {
      if (!spec.former.empty()) {
        presentNames.emplace(spec.former, spec.variant);
      }
    }
    return presentNames;
  }();
  const auto found = renamed.find(name);
  return found == renamed.end() ? name : found->second;
}

std::string_view choiceAsRead(const schema::PropertySpec& field, std::string_view written) {
  if (written.empty()) {
    return field.fallback;
  }
  std::size_t number = 0;
  const char* end = written.data() + written.size();
  const bool isCounted = written.starts_with('"') || std::from_chars(written.data(), end, number).ptr == end;
  return isCounted && number < field.choices.size() ? field.choices[number].word : written;
}

std::vector<ComponentField> animatableFields(const schema::BlockSpec& spec) {
  std::vector<ComponentField> fields;
  for (const schema::PropertySpec& property : spec.properties) {
    const language::TrackKind kind = trackKindFor(property.type);
    if (property.place == schema::Place::Field && !property.isList && !property.readOnly &&
        kind != language::TrackKind::Unknown) {
      fields.push_back({property.name, kind});
    }
  }
  return fields;
}

std::vector<ComponentField> transformFields(bool is3d) {
  return animatableFields(blockSpec(is3d ? schema::BlockType::Transform3d : schema::BlockType::Transform));
}

bool interchangeable(language::TrackKind track, language::TrackKind field) {
  return familyOf(track) == familyOf(field);
}

} // namespace aetext::project
