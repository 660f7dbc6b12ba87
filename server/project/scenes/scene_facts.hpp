#pragma once

// The nodes of a scene or a prefab as they are written, before any instance is expanded.

#include "project/assets/assets.hpp"

#include <memory>

namespace aetext::project {

/// The text of a block, which is parsed again on the rare occasion that one of its values is needed.
using KeptText = std::shared_ptr<const std::string>;

/// The override that nearly every instance has.
inline constexpr std::string_view placementProp = "transform.position";

enum class RootMotion : std::uint8_t { None, ToMotion, ToTransform };

/// A component, or a script under `scriptPrefix` and its full name.
struct Component {
  std::string name;
  /// An Animator's controller, or an AnimationPlayer's clip.
  AssetId plays;
  /// A body's `type`. Empty if it is not written, and then it is dynamic.
  std::string bodyType;
  KeptText text = {};
  /// A player's `timeDomain`, and an Animator's `rootMotion`.
  bool isUnscaled = false;
  RootMotion rootMotion = RootMotion::None;

  /// Takes a field's value, if it is one of those that we keep.
  void setField(std::string_view field, std::string_view word, AssetId asset);

  friend bool operator==(const Component&, const Component&) = default;
};

struct InstanceChange;

/// The id that an instance gives to a node of its prefab. Both are in lower case.
struct InnerId {
  std::string key;
  std::string id;
  Span span;
};

struct SceneNode {
  /// In lower case.
  std::string id;
  /// Of its label's text.
  Span span;
  std::string name;
  /// Of the value of its `name` attribute.
  std::optional<Span> nameSpan;
  bool is3d = false;
  /// The one that counts; null if it has none.
  KeptText transform;
  std::vector<Component> components;
  std::vector<SceneNode> children;
  /// Set for an instance, whose name and components come from there.
  std::optional<AssetId> prefab;
  /// In the order in which the engine applies them.
  std::vector<InstanceChange> changes;
  std::vector<InnerId> innerIds;
};

enum class ChangeKind : std::uint8_t { Remove, RemoveComponent, AddComponent, Override, AddNode, Order };

struct InstanceChange {
  ChangeKind kind = ChangeKind::Remove;
  /// Which node of the prefab it changes, in lower case.
  std::string key;
  /// An override's `prop`, or the component to remove.
  std::string subject;
  /// An override's value, read in both ways.
  std::string word;
  AssetId asset;
  Span wordSpan;
  /// The same as it is written.
  std::string valueText;
  /// What is added.
  std::vector<Component> components;
  std::vector<SceneNode> nodes;
  std::vector<std::string> order;
};

/// A place that gives a node its id in this file, and so is what `node("…")` leads to.
struct NodeDeclaration {
  std::string id;
  Span span;
  /// Empty if it comes from a prefab.
  std::string name;
};

/// A string or a node that is given to a script's field, in its block or by an override.
struct ScriptValue {
  std::string script;
  std::string field;
  std::string word;
  Span span;
  bool isString = false;
  /// Where the `SceneNode::span` of the instance around it starts.
  std::optional<Offset> instance;
};

struct SceneFacts {
  /// A prefab may be placed anywhere, so what lies above its root is unknown.
  bool isPrefab = false;
  std::vector<SceneNode> nodes;
  std::vector<ScriptValue> scriptValues;
};

SceneFacts readScene(const syntax::Tree& tree);

/// In the order of the text.
std::vector<NodeDeclaration> nodeDeclarations(const syntax::Tree& tree);

} // namespace aetext::project
