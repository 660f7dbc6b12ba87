#include "project/scenes/binding.hpp"

#include "language/clips/track_paths.hpp"
#include "language/scenes/named_params.hpp"
#include "language/suggest.hpp"
#include "project/formats/material_overrides.hpp"
#include "project/project.hpp"

#include <algorithm>

namespace aetext::project {
namespace {

/// The track's prop with another owner and field, and the same lane.
std::string respelt(const TrackFacts& track, const language::PropertyPath& property, std::string_view owner,
                    std::string_view field) {
  const std::string lane = property.lane ? track.prop.substr(track.prop.size() - 2) : "";
  return std::string(owner) + '.' + std::string(field) + lane;
}

/// For `rotation` or `tint.a`: the prop with the owner that has such a field. Empty if none has.
std::string withOwner(const Project& project, const WorldNode& node, const std::string& prop) {
  std::vector<std::string> owners = {std::string(transformName)};
  for (const Component& component : node.components) {
    owners.push_back(language::PropertyPath{component.name}.shortComponent());
  }
  for (const std::string& owner : owners) {
    std::string whole = owner;
    whole.append(".").append(prop);
    const auto property = language::PropertyPath::parse(whole);
    if (property.component == owner && std::ranges::count(animatableFields(project, node, owner),
                                                          property.field, &ComponentField::name) > 0) {
      return whole;
    }
  }
  return {};
}

/// Whether a node that has no script of that name surely has none under an older or newer one.
bool isSureScriptName(const ScriptTable& table, std::string_view name) {
  const auto hasName = [&](std::string_view full) {
    return full == name || schema::shortNameOf(full) == name;
  };
  const auto mayBeMeant = [&](const KnownScript& script) {
    return hasName(script.fullName) || std::ranges::any_of(script.formerNames, hasName);
  };
  return table.hasStableScript(name) || (table.isComplete() && std::ranges::none_of(table.all(), mayBeMeant));
}

Binding missingOwner(const Project& project, const WorldNode& node, const TrackFacts& track,
                     const language::PropertyPath& property) {
  const std::string& owner = property.component;
  if (std::string whole = withOwner(project, node, track.prop);
      !whole.empty() || owner.empty() || owner == "node") {
    return {.fault = BindingFault::NoOwner, .meant = std::move(whole)};
  }
  if (schema::findComponent(owner) != nullptr) {
    return {BindingFault::NoComponent};
  }
  const bool isScript = owner.starts_with(scriptPrefix);
  if (isScript && !isSureScriptName(project.scriptTable(), owner.substr(scriptPrefix.size()))) {
    return {};
  }
  std::vector<std::string> present = {std::string(transformName)};
  for (const Component& component : node.components) {
    present.push_back(language::PropertyPath{component.name}.shortComponent());
    present.push_back(component.name);
  }
  // `Crab.Stride` lacks only the prefix.
  const std::string asScript = std::string(scriptPrefix) + owner;
  language::NearestWord nearest(node.component(asScript) != nullptr ? asScript : owner);
  for (const std::string& name : present) {
    nearest.consider(name);
  }
  if (nearest.best() &&
      !(isScript && project.scriptTable().hasStableScript(owner.substr(scriptPrefix.size())))) {
    return {.fault = BindingFault::NoComponent,
            .meant = std::string(*nearest.best()) + track.prop.substr(owner.size())};
  }
  return {isScript ? BindingFault::NoComponent : BindingFault::UnlistedComponent};
}

BindingFault faultOfScriptField(const KnownScript* script, const std::string& name) {
  if (script == nullptr) {
    return BindingFault::None;
  }
  const ScriptField* field = script->declaration->findField(name);
  if (field == nullptr) {
    return BindingFault::NoField;
  }
  // A type that is inferred, or the game's own, may yet be a number.
  const std::string& type = field->type;
  const bool isNoNumber = type == "bool" || type == "string" || type == "NodeRef" ||
                          type.find_first_of("<[") != std::string::npos;
  return isNoNumber ? BindingFault::NotAnimatable : BindingFault::None;
}

/// For a field that is not among `animatableFields`. `owner` is null for the transform.
BindingFault faultOfOtherField(const Project& project, const Component* owner, const std::string& field) {
  if (owner == nullptr) {
    return BindingFault::NoField;
  }
  if (owner->name.starts_with(scriptPrefix)) {
    return faultOfScriptField(project.scriptTable().find(owner->name.substr(scriptPrefix.size())), field);
  }
  const schema::BlockSpec* spec = schema::findComponent(owner->name);
  if (spec == nullptr || spec->component->dynamicProps) {
    return BindingFault::None;
  }
  const schema::PropertySpec* known = spec->property(field);
  return known != nullptr && known->place == schema::Place::Field ? BindingFault::NotAnimatable
                                                                  : BindingFault::UnlistedField;
}

/// A MaterialOverride's fields are those params of its node's shader that each node has for itself.
Binding bindMaterialParam(const Project& project, const WorldNode& node, const TrackFacts& track,
                          const language::PropertyPath& property) {
  const auto drawer = std::ranges::find_if(node.components, drawsWithMaterial, &Component::name);
  const bool hasMaterial = drawer != node.components.end() && !drawer->material.isNone();
  const schema::BlockSpec* params = hasMaterial ? paramsOfMaterial(project, drawer->material) : nullptr;
  if (params == nullptr || params->anyField != nullptr) {
    return {};
  }
  if (const schema::PropertySpec* param = params->property(property.field)) {
    const bool isAnimatable = param->isPerNode && param->type != schema::ValueType::Asset;
    return {isAnimatable ? BindingFault::None : BindingFault::NotAnimatable};
  }
  language::NearestWord nearest(property.field);
  for (const schema::PropertySpec& param : params->properties) {
    if (param.isPerNode) {
      nearest.consider(param.name);
    }
  }
  return {.fault = BindingFault::NoField,
          .meant = nearest.best() ? respelt(track, property, property.component, *nearest.best()) : ""};
}

Binding bindField(const ComponentField& field, const TrackFacts& track, std::optional<unsigned> lane) {
  if (!lane) {
    return {interchangeable(track.kind, field.kind) ? BindingFault::None : BindingFault::WrongKind,
            field.kind};
  }
  // An int counts as one lane.
  const unsigned lanes =
      interchangeable(field.kind, language::TrackKind::Int32) ? 1 : language::laneCount(field.kind);
  if (*lane >= lanes || field.kind == language::TrackKind::Quat) {
    return {BindingFault::NoLane, field.kind};
  }
  const bool isFloat = interchangeable(track.kind, language::TrackKind::Float32);
  return {isFloat ? BindingFault::None : BindingFault::WrongKind, language::TrackKind::Float32};
}

} // namespace

std::vector<ComponentField> animatableFields(const Project& project, const WorldNode& node,
                                             std::string_view component) {
  if (component == transformName) {
    return transformFields(node.is3d);
  }
  const Component* present = node.component(component);
  if (present == nullptr) {
    return {};
  }
  if (!present->name.starts_with(scriptPrefix)) {
    const schema::BlockSpec* spec = schema::findComponent(present->name);
    return spec != nullptr ? animatableFields(*spec) : std::vector<ComponentField>();
  }
  std::vector<ComponentField> fields;
  if (const KnownScript* script = project.scriptTable().find(present->name.substr(scriptPrefix.size()))) {
    for (const ScriptField& field : script->declaration->fields) {
      if (field.kind != language::TrackKind::Unknown) {
        fields.push_back({field.name, field.kind});
      }
    }
  }
  return fields;
}

Binding bindAnywhere(const Project& project, const TrackFacts& track,
                     const language::PropertyPath& property) {
  const bool needsNoNode = property.component.empty() || property.component == "node" ||
                           (property.component == "Transform" && !project.settings().native);
  return needsNoNode ? missingOwner(project, WorldNode(), track, property) : Binding();
}

Binding bindTrack(const Project& project, const WorldNode& node, const TrackFacts& track,
                  const language::PropertyPath& property) {
  if (node.uncertain) {
    return {};
  }
  const bool isTransform = property.component == transformName;
  const Component* owner = isTransform ? nullptr : node.component(property.component);
  if (!isTransform && owner == nullptr) {
    return missingOwner(project, node, track, property);
  }
  const std::vector<ComponentField> fields = animatableFields(project, node, property.component);
  if (const auto field = std::ranges::find(fields, property.field, &ComponentField::name);
      field != fields.end()) {
    return bindField(*field, track, property.lane);
  }
  if (owner != nullptr && owner->name == language::materialOverrideComponent) {
    return bindMaterialParam(project, node, track, property);
  }
  const BindingFault fault = faultOfOtherField(project, owner, property.field);
  if (fault != BindingFault::NoField && fault != BindingFault::UnlistedField) {
    return {fault};
  }
  language::NearestWord nearest(property.field);
  for (const ComponentField& field : fields) {
    nearest.consider(field.name);
  }
  if (!nearest.best()) {
    return {fault};
  }
  return {.fault = BindingFault::NoField,
          .meant = respelt(track, property, property.component, *nearest.best())};
}

Hold holdOn(const WorldNode& node, const language::PropertyPath& property, language::Authority authority) {
  if (node.uncertain || property.component != transformName) {
    return Hold::None;
  }
  if (property.field == "position" && node.component(motionName) != nullptr) {
    return Hold::Motion;
  }
  const Component* body = node.component(bodyName);
  if (body == nullptr) {
    return Hold::None;
  }
  static const schema::PropertySpec& typeField = *schema::findComponent(bodyName)->property("type");
  const std::string_view type = choiceAsRead(typeField, body->bodyType);
  if (type == "dynamic") {
    return Hold::DynamicBody;
  }
  if (authority == language::Authority::Presentation) {
    return type == "kinematic" ? Hold::KinematicBody : Hold::None;
  }
  return type == "static" ? Hold::StaticBody : Hold::None;
}

} // namespace aetext::project
