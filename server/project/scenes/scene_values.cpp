#include "project/scenes/scene_values.hpp"

#include "language/clips/color_space.hpp"
#include "project/project.hpp"
#include "project/scenes/binding.hpp"

#include <aetext/parser/literals.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace aetext::project {
namespace {

/// Where the value of one field may be written.
struct FieldSource {
  /// As an override names it.
  std::string owner;
  KeptText block;
  /// Null for a script's field, and for one that we do not know.
  const schema::PropertySpec* spec = nullptr;
  std::string_view fallback = {};
  /// The field's name, and those that it had before.
  std::vector<std::string> names = {};
};

/// Null unless the owner is a script that we know.
const KnownScript* scriptOf(const Project& project, const FieldSource& source) {
  const bool isScript = source.owner.starts_with(scriptPrefix);
  return isScript ? project.scriptTable().find(source.owner.substr(scriptPrefix.size())) : nullptr;
}

/// Each way in which an override may name the field.
std::vector<std::string> propsOf(const Project& project, const FieldSource& source) {
  std::vector<std::string> owners = {source.owner};
  if (const KnownScript* script = scriptOf(project, source)) {
    owners.push_back(std::string(scriptPrefix) + script->fullName);
    for (const std::string& former : script->formerNames) {
      owners.push_back(std::string(scriptPrefix) + former);
    }
  }
  std::vector<std::string> props;
  for (const std::string& owner : owners) {
    for (const std::string& name : source.names) {
      props.push_back(fmt::format("{}.{}", owner, name));
    }
  }
  return props;
}

std::optional<FieldSource> sourceOfField(const Project& project, const WorldNode& node,
                                         const language::PropertyPath& property) {
  FieldSource source;
  const schema::BlockSpec* spec = nullptr;
  if (property.component == transformName) {
    source = {std::string(transformName), node.written != nullptr ? node.written->transform : KeptText()};
    spec = &blockSpec(node.is3d ? schema::BlockType::Transform3d : schema::BlockType::Transform);
  } else if (const Component* component = node.component(property.component)) {
    source = {component->name, component->text};
    spec = component->name.starts_with(scriptPrefix) ? nullptr : schema::findComponent(component->name);
  } else {
    return std::nullopt;
  }
  source.names = {property.field};
  source.spec = spec != nullptr ? spec->property(property.field) : nullptr;
  if (source.spec != nullptr) {
    source.fallback = source.spec->fallback;
  } else if (const KnownScript* script = scriptOf(project, source)) {
    if (const ScriptField* field = script->declaration->findField(property.field)) {
      source.fallback = field->defaultText;
      source.names = field->formerNames;
      source.names.push_back(field->name);
    }
  }
  return source;
}

/// The last that sets the property on that node, or null.
const InstanceChange* overrideOf(const World& world, NodeIndex node, const std::vector<std::string>& props,
                                 std::string_view ignored) {
  const auto sets = [&](const InstanceChange& change) {
    return std::ranges::count(props, change.subject) > 0 && change.valueText != ignored;
  };
  const InstanceChange* found = nullptr;
  // Where an instance stands is not kept in its root, which other instances share.
  if (props.front() == placementProp && !world.parentsOf(node).empty() && world[node].written != nullptr) {
    const std::vector<WorldChild>& siblings = world[world.parentsOf(node).front()].children;
    const SceneNode* instance = std::ranges::find(siblings, node, &WorldChild::node)->written;
    for (const InstanceChange& change : instance->changes) {
      found = sets(change) && change.key == world[node].written->id ? &change : found;
    }
  }
  if (found == nullptr) {
    for (const InstanceChange* change : world[node].overrides) {
      found = sets(*change) ? change : found;
    }
  }
  return found;
}

std::string writtenValue(const FieldSource& source) {
  if (!source.block) {
    return std::string(source.fallback);
  }
  const syntax::Tree tree(*source.block);
  syntax::Node found;
  for (const syntax::Node member : tree.root().body()) {
    // Of a transform's repeated fields the first counts, and of a component's the last.
    if (const syntax::Pair pair(member); pair && std::ranges::count(source.names, pair.name()) > 0 &&
                                         !(found && source.owner == transformName)) {
      found = pair.value();
    }
  }
  return std::string(found ? found.text() : source.fallback);
}

std::optional<language::SceneValue> sceneColor(syntax::Node written) {
  constexpr float fullChannel = 255;
  constexpr std::size_t alphaLane = 3;
  const auto bytes = syntax::colorValue(written);
  if (!bytes) {
    return std::nullopt;
  }
  language::SceneValue color{{}, language::KeyValue()};
  for (std::size_t lane = 0; lane < bytes->size(); ++lane) {
    const float channel = static_cast<float>((*bytes)[lane]) / fullChannel;
    color.sameHex->lanes[lane] = channel;
    color.value.lanes[lane] =
        lane == alphaLane ? channel : static_cast<float>(language::linearOfSrgb(channel));
  }
  return color;
}

std::optional<language::SceneValue> sceneNumbers(syntax::Node written, unsigned lanes) {
  const std::vector<syntax::Node> items = lanes == 1 ? std::vector{written} : syntax::listItems(written);
  if (items.size() != lanes) {
    return std::nullopt;
  }
  language::SceneValue numbers;
  for (unsigned lane = 0; lane < lanes; ++lane) {
    const std::optional<double> number = syntax::numberValue(items[lane]);
    if (!number) {
      return std::nullopt;
    }
    numbers.value.lanes[lane] = language::toFloat32(*number);
  }
  return numbers;
}

/// Empty for a value that does not fit, which the checks of the scene report.
template <typename Integer>
std::optional<language::SceneValue> sceneInteger(std::optional<Integer> integer) {
  if (!integer) {
    return std::nullopt;
  }
  return language::SceneValue{{.integer = *integer}};
}

std::optional<language::SceneValue> readSceneValue(syntax::Node written, language::TrackKind kind,
                                                   const schema::PropertySpec* spec) {
  using language::TrackKind;
  if (kind == TrackKind::Color) {
    return sceneColor(written);
  }
  if (const unsigned lanes = language::laneCount(kind); lanes > 0) {
    return sceneNumbers(written, lanes);
  }
  if (kind == TrackKind::AssetRef) {
    const std::optional<AssetId> asset = language::assetValue(written);
    return asset ? std::optional(language::SceneValue{{.asset = *asset}}) : std::nullopt;
  }
  if (kind == TrackKind::Bool) {
    return sceneInteger(syntax::boolValue(written));
  }
  if (kind == TrackKind::Enum && spec != nullptr && written.is(syntax::Kind::Name)) {
    return sceneInteger(spec->findChoice(written.text()));
  }
  return sceneInteger(syntax::intValue(written));
}

} // namespace

std::string sceneTextOf(const Project& project, NodeIndex node, const language::PropertyPath& property,
                        std::string_view ignored) {
  const WorldNode& owner = project.world()[node];
  const std::optional<FieldSource> source = sourceOfField(project, owner, property);
  const std::string prop = property.component + '.' + property.field;
  const std::vector<std::string> props = source ? propsOf(project, *source) : std::vector{prop};
  if (const InstanceChange* change = overrideOf(project.world(), node, props, ignored)) {
    return change->valueText;
  }
  if (prop == "node.name") {
    return syntax::quote(owner.name);
  }
  if (prop == "node.enabled" && owner.written != nullptr) {
    return owner.written->enabled ? "true" : "false";
  }
  return source ? writtenValue(*source) : "";
}

std::optional<language::SceneValue> sceneValueOf(const Project& project, NodeIndex node,
                                                 const language::PropertyPath& property,
                                                 language::TrackKind kind) {
  const WorldNode& owner = project.world()[node];
  const std::optional<FieldSource> source = sourceOfField(project, owner, property);
  if (!source || owner.uncertain) {
    return std::nullopt;
  }
  // The field's own kind says how it is written: a colour may be driven as a vec4, or by one lane.
  const std::vector<ComponentField> fields = animatableFields(project, owner, property.component);
  if (const auto field = std::ranges::find(fields, property.field, &ComponentField::name);
      field != fields.end()) {
    kind = field->kind;
  }
  const syntax::Tree tree("field { value=" + sceneTextOf(project, node, property) + " }");
  std::optional<language::SceneValue> scene =
      tree.hasErrors() ? std::nullopt
                       : readSceneValue(tree.root().field("value").value(), kind, source->spec);
  if (scene && property.lane) {
    const auto laneOf = [&](const language::KeyValue& whole) {
      const bool isInt = language::isInteger(kind);
      return language::KeyValue{{isInt ? static_cast<float>(whole.integer) : whole.lanes[*property.lane]}};
    };
    scene = {laneOf(scene->value), scene->sameHex ? std::optional(laneOf(*scene->sameHex)) : std::nullopt};
  }
  return scene;
}

} // namespace aetext::project
