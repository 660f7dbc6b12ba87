#include "project/scenes/binding.hpp"

#include "language/clips/track_paths.hpp"

#include <algorithm>

namespace aetext::project {
namespace {

bool surelyLacksComponent(const Project& project, const WorldNode& node, std::string_view name) {
  if (node.uncertain || name == transformName || node.component(name) != nullptr) {
    return false;
  }
  if (name.starts_with(scriptPrefix)) {
    return project.scriptTable().hasStableScript(name.substr(scriptPrefix.size()));
  }
  return schema::findComponent(name) != nullptr;
}

bool bodyForbids(const WorldNode& node, language::Authority authority) {
  const Component* body = node.component(bodyName);
  if (body == nullptr) {
    return false;
  }
  return body->bodyType == "dynamic" ||
         body->bodyType == (authority == language::Authority::Presentation ? "kinematic" : "static");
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

Binding bindTrack(const Project& project, const WorldNode& node, const TrackFacts& track,
                  const language::PropertyPath& property) {
  if (node.uncertain) {
    return {};
  }
  if (surelyLacksComponent(project, node, property.component)) {
    return {BindingFault::NoComponent};
  }
  const bool isTransform = property.component == transformName;
  const std::vector<ComponentField> fields = animatableFields(project, node, property.component);
  const auto field = std::find_if(fields.begin(), fields.end(),
                                  [&](const ComponentField& each) { return each.name == property.field; });
  if (field == fields.end()) {
    return {isTransform ? BindingFault::NoField : BindingFault::None};
  }
  Binding binding = bindField(*field, track, property.lane);
  if (binding.fault == BindingFault::None && isTransform && bodyForbids(node, track.authority)) {
    binding.fault = BindingFault::ForbiddenByBody;
  }
  return binding;
}

language::Diagnostic playWarning(language::Code code, Span span, std::string message) {
  language::Diagnostic diagnostic(code, span, std::move(message));
  diagnostic.severity = language::Severity::Warning;
  return diagnostic;
}

} // namespace aetext::project
