#include "project/scenes/scene_values.hpp"

#include "language/clips/color_space.hpp"
#include "project/project.hpp"
#include "project/scenes/binding.hpp"

#include <aetext/parser/literals.hpp>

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
};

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
  source.spec = spec != nullptr ? spec->property(property.field) : nullptr;
  if (source.spec != nullptr) {
    source.fallback = source.spec->fallback;
  } else if (source.owner.starts_with(scriptPrefix)) {
    if (const KnownScript* script = project.scriptTable().find(source.owner.substr(scriptPrefix.size()))) {
      const auto& fields = script->declaration->fields;
      const auto field = std::ranges::find(fields, property.field, &ScriptField::name);
      source.fallback = field != fields.end() ? field->defaultText : std::string_view();
    }
  }
  return source;
}

/// The last that sets the property on that node, or null.
const InstanceChange* overrideOf(const World& world, NodeIndex node, std::string_view prop,
                                 std::string_view ignored) {
  const auto sets = [&](const InstanceChange& change) {
    return change.subject == prop && change.valueText != ignored;
  };
  const InstanceChange* found = nullptr;
  // Where an instance stands is not kept in its root, which other instances share.
  if (prop == placementProp && !world.parentsOf(node).empty() && world[node].written != nullptr) {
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

std::string writtenValue(const FieldSource& source, std::string_view field) {
  if (!source.block) {
    return std::string(source.fallback);
  }
  const syntax::Tree tree(*source.block);
  syntax::Node found;
  for (const syntax::Node member : tree.root().body()) {
    // Of a transform's repeated fields the first counts, and of a component's the last.
    if (const syntax::Pair pair(member);
        pair && pair.name() == field && !(found && source.owner == transformName)) {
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
  const std::string prop = (source ? source->owner : property.component) + '.' + property.field;
  if (const InstanceChange* change = overrideOf(project.world(), node, prop, ignored)) {
    return change->valueText;
  }
  if (prop == "node.name") {
    return syntax::quote(owner.name);
  }
  if (prop == "node.enabled" && owner.written != nullptr) {
    return owner.written->enabled ? "true" : "false";
  }
  return source ? writtenValue(*source, property.field) : "";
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
