#include "language/scenes/component_rules.hpp"

#include "base/strings.hpp"
#include "schema/components.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace aetext::language {
namespace {

/// The engine's own codes for a component that lacks another. For the rest it has none.
Code codeForLack(std::string_view component) {
  if (component.starts_with("camera.")) {
    return Code::CameraWithoutRig;
  }
  if (component == "render2d.PostProcess") {
    return Code::BadEffects;
  }
  return component == "engine.MaterialOverride" ? Code::NoMaterialToOverride : Code::BadComponent;
}

MixFault lackOf(const schema::BlockSpec& component, const std::vector<std::string_view>& anyOf) {
  const Code code = codeForLack(component.variant);
  const bool isRefused = infoFor(code).severity == Severity::Error;
  return {code, &component,
          fmt::format("{} needs {} on the same node. Without it, {}.", component.variant,
                      listOf({anyOf.begin(), anyOf.end()}, "or"),
                      isRefused ? "the engine refuses to export the game" : "it does nothing"),
          anyOf.front()};
}

bool isKinematicType(const std::string& type) {
  const auto number = schema::findComponent(bodyComponent)->property("type")->findChoice("kinematic");
  return type == "kinematic" || type == std::to_string(number.value_or(0));
}

std::string bodyTypeAsRead(const std::string& type) {
  if (type.starts_with('"')) {
    return "static, because of the quotes";
  }
  return type.empty() ? "dynamic by default" : excerpt(type);
}

} // namespace

std::vector<MixFault> faultsOfMix(const ComponentMix& mix) {
  const auto placeOf = [&](std::string_view name) {
    return std::ranges::find(mix.components, name, &schema::BlockSpec::variant);
  };
  const auto has = [&](std::string_view name) { return placeOf(name) != mix.components.end(); };
  std::vector<MixFault> faults;
  for (const schema::BlockSpec* component : mix.components) {
    const schema::ComponentTraits& traits = *component->component;
    for (const std::string_view needed : traits.needs) {
      if (!has(needed)) {
        faults.push_back(lackOf(*component, {needed}));
      }
    }
    if (!traits.needsOneOf.empty() && std::ranges::none_of(traits.needsOneOf, has)) {
      faults.push_back(lackOf(*component, traits.needsOneOf));
    }
    for (const std::string_view rival : traits.excludes) {
      if (placeOf(rival) < placeOf(component->variant)) {
        faults.push_back(
            {Code::BadComponent, component,
             fmt::format("{} and {} exclude each other. The engine loads both, and they fight over "
                         "the node in play.",
                         rival, component->variant)});
      }
    }
    if (component->variant == "gameplay.Motion2D" && has(bodyComponent) && !isKinematicType(mix.bodyType)) {
      faults.push_back(
          {Code::MotionWithoutKinematic, component,
           fmt::format("Motion2D needs a Body2D with `type=kinematic`, but this one is {}. The engine "
                       "refuses to export the game.",
                       bodyTypeAsRead(mix.bodyType))});
    }
  }
  return faults;
}

NewBlock lackingComponent(std::string_view name) {
  NewBlock block{"component", std::string(name), {{"version", "1"}}};
  // Only Motion2D needs a body.
  if (name == bodyComponent) {
    block.fields.push_back({"type", "kinematic"});
  }
  return block;
}

} // namespace aetext::language
