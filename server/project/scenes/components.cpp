#include "project/scenes/components.hpp"

#include <algorithm>

namespace aetext::project {
namespace {

/// The fields of one kind, with a space between their names.
struct FieldGroup {
  language::TrackKind kind;
  std::string_view names;
};

ComponentSpec makeComponent(std::string_view fullName, const std::vector<FieldGroup>& groups) {
  ComponentSpec spec{fullName};
  for (const FieldGroup& group : groups) {
    for (std::string_view rest = group.names; !rest.empty();) {
      const std::string_view name = rest.substr(0, rest.find(' '));
      spec.fields.push_back({name, group.kind});
      rest.remove_prefix(std::min(name.size() + 1, rest.size()));
    }
  }
  return spec;
}

ComponentSpec withUnverifiedInts(ComponentSpec spec) {
  spec.intsUnverified = true;
  return spec;
}

ComponentSpec makeCollider(std::string_view fullName, std::vector<FieldGroup> groups) {
  using enum language::TrackKind;
  groups.insert(groups.end(),
                {{Vec2, "offset"}, {Bool, "isTrigger"}, {Float32, "friction restitution density"}});
  return makeComponent(fullName, groups);
}

std::vector<ComponentSpec> makeComponentTable() {
  using enum language::TrackKind;
  return {
      makeComponent("engine.SpriteRenderer", {{AssetRef, "sprite material"},
                                              {Color, "tint"},
                                              {Vec2, "origin size"},
                                              {Bool, "flipX flipY"},
                                              {Int32, "layer order"},
                                              {Enum, "blend filter"}}),
      makeComponent("engine.Camera2D", {{Float32, "zoom"},
                                        {Rect, "viewport"},
                                        {Color, "clearColor"},
                                        {Vec2, "virtual"},
                                        {Int32, "mask order"},
                                        {Bool, "clear active"},
                                        {Enum, "scale"}}),
      withUnverifiedInts(makeComponent("engine.Camera3D", {{Float32, "fov near far orthoSize"},
                                                           {Rect, "viewport"},
                                                           {Color, "clearColor"},
                                                           {Int32, "mask order"},
                                                           {Bool, "clear active orthographic"}})),
      makeComponent(
          "engine.Light2D",
          {{Color, "color"},
           {Float32, "intensity range height innerAngle outerAngle elevation falloff shadowSoftness"},
           {Int32, "layers shadowCasterMask priority"},
           {Bool, "shadows"},
           {AssetRef, "cookie"},
           {Enum, "type"}}),
      makeComponent("audio.AudioSource2D", {{Float32, "volume pitch pan minDistance maxDistance panWidth"},
                                            {Bool, "loop playOnStart spatial"},
                                            {AssetRef, "clip event"},
                                            {Enum, "bus pauseWith"}}),
      makeComponent(
          "particles.ParticleSystem2D",
          {{Float32, "rate duration prewarm radius direction spread rotationSpeed drag noiseStrength"},
           {Float32, "noiseFrequency frameFPS maskThreshold reducedRate killY planeDistance"},
           {Vec2, "offset rectSize lifetime speed size rotation gravity edgeA edgeB planeNormal"},
           {Color, "color"},
           {Bool, "playOnStart loop frameLoop killYEnabled planeEnabled"},
           {Int32, "seed maxParticles layer order"},
           {AssetRef, "sprite material mask"},
           {Enum, "shape space timeDomain sortMode reducedMotion"}}),
      makeCollider("physics.BoxCollider2D", {{Vec2, "size"}}),
      makeCollider("physics.CircleCollider2D", {{Float32, "radius"}}),
      makeCollider("physics.CapsuleCollider2D", {{Float32, "radius length"}}),
      makeCollider("physics.PolygonCollider2D", {}),
      makeCollider("physics.EdgeCollider2D", {{Bool, "loop oneSided"}}),
      withUnverifiedInts(
          makeComponent("gameplay.Hitbox2D", {{Bool, "active friendlyFire knockbackFromCenter"},
                                              {Rect, "area"},
                                              {Int32, "damage team"},
                                              {Vec2, "knockback"},
                                              {Float32, "period"},
                                              {Enum, "shape policy"}})),
      // The fields of these two come from a shader.
      makeComponent("render2d.MaterialOverride", {}),
      makeComponent("render2d.PostProcess", {}),
  };
}

struct AssetField {
  std::string_view component;
  std::string_view field;
  AssetKind kind;
};

constexpr AssetField assetFields[] = {
    {"engine.SpriteRenderer", "sprite", AssetKind::Sprite},
    {"engine.SpriteRenderer", "material", AssetKind::Material},
    {"engine.Light2D", "cookie", AssetKind::Sprite},
    {"audio.AudioSource2D", "clip", AssetKind::Audio},
    {"particles.ParticleSystem2D", "sprite", AssetKind::Sprite},
    {"particles.ParticleSystem2D", "material", AssetKind::Material},
    {animatorName, "controller", AssetKind::Controller},
    {animationPlayerName, "clip", AssetKind::Clip},
};

bool namesComponent(std::string_view name, std::string_view fullName) {
  return name == fullName || name == shortNameOf(fullName);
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

const std::vector<ComponentSpec>& builtInComponents() {
  static const std::vector<ComponentSpec> table = makeComponentTable();
  return table;
}

const ComponentSpec* findComponent(std::string_view name) {
  for (const ComponentSpec& spec : builtInComponents()) {
    if (namesComponent(name, spec.fullName)) {
      return &spec;
    }
  }
  return nullptr;
}

const ComponentSpec& transformSpec(bool is3d) {
  using enum language::TrackKind;
  static const ComponentSpec flat =
      makeComponent(transformName, {{Vec2, "position scale"}, {Float32, "rotation"}});
  static const ComponentSpec spatial =
      makeComponent(transformName, {{Vec3, "position scale"}, {Quat, "rotation"}});
  return is3d ? spatial : flat;
}

std::string_view shortNameOf(std::string_view component) {
  return component.substr(component.find_last_of("./") + 1);
}

bool interchangeable(language::TrackKind track, language::TrackKind field) {
  return familyOf(track) == familyOf(field);
}

AssetKind assetKindOfField(std::string_view component, std::string_view field) {
  for (const AssetField& known : assetFields) {
    if (known.field == field && namesComponent(component, known.component)) {
      return known.kind;
    }
  }
  return AssetKind::Unknown;
}

} // namespace aetext::project
