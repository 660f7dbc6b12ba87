#pragma once

// The nodes of a scene or a prefab as they are written, before any instance is expanded.

#include "language/reuse/kept_blocks.hpp"
#include "project/assets/assets.hpp"

#include <memory>

namespace aetext::project {

/// The text of a block, which is parsed again on the rare occasion that one of its values is needed.
class KeptText {
public:
  KeptText() = default;
  explicit KeptText(std::string_view text) : text_(std::make_shared<std::string>(text)) {}

  explicit operator bool() const { return text_ != nullptr; }
  const std::string& operator*() const { return *text_; }
  /// Also in all its copies, such as those in the world. Neither may be null.
  void overwrite(const KeptText& other) { *text_ = *other; }

  friend bool operator==(const KeptText& first, const KeptText& second) {
    return first.text_ == second.text_ || (first && second && *first == *second);
  }

private:
  std::shared_ptr<std::string> text_;
};

/// The override that nearly every instance has.
inline constexpr std::string_view placementProp = "transform.position";

enum class RootMotion : std::uint8_t { None, ToMotion, ToTransform };

/// A component under its present name, or a script under `scriptPrefix` and its full name.
struct Component {
  std::string name;
  /// An Animator's controller, or an AnimationPlayer's clip.
  AssetId plays;
  /// A body's `type`, as it is written. Empty if it is not.
  std::string bodyType;
  KeptText text = {};
  /// A player's `timeDomain`, and an Animator's `rootMotion`.
  bool isUnscaled = false;
  RootMotion rootMotion = RootMotion::None;
  /// That of a SpriteRenderer or a Mesh2D.
  AssetId material = {};

  /// Takes a field's value, if it is one of those that we keep.
  void setField(std::string_view field, std::string_view written, AssetId asset);

  friend bool operator==(const Component&, const Component&) = default;
};

struct InstanceChange;

/// The id that an instance gives to a node of its prefab. Both are in lower case.
struct InnerId {
  std::string key;
  std::string id;
  Span span;

  friend bool operator==(const InnerId&, const InnerId&) = default;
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

  friend bool operator==(const ScriptValue&, const ScriptValue&) = default;
};

/// A position that is added here, or to one of its parts, must also be added to `forEachOwnOffset`.
struct SceneNode {
  /// For `updateScene`. A node that an instance adds has none, as it is read with the instance.
  language::KeptPlace place;
  /// Of its label's text.
  Span span;
  /// Of the value of its `name` attribute.
  std::optional<Span> nameSpan;
  /// It holds no other position, so moving it touches only the memory up to here. False is always safe.
  bool isLeaf = false;
  /// In lower case.
  std::string id;
  std::string name;
  bool is3d = false;
  bool enabled = true;
  /// The one that counts; null if it has none.
  KeptText transform;
  std::vector<Component> components;
  std::vector<SceneNode> children;
  /// Set for an instance, whose name and components come from there.
  std::optional<AssetId> prefab;
  /// In the order in which the engine applies them.
  std::vector<InstanceChange> changes;
  std::vector<InnerId> innerIds;
  /// Those of its scripts and its changes.
  std::vector<ScriptValue> scriptValues;

  /// Without the `noexcept(false)`, Clang 16 crashes on the recursion.
  bool operator==(const SceneNode& other) const noexcept(false);
};

enum class ChangeKind : std::uint8_t { Remove, RemoveComponent, AddComponent, Override, AddNode, Order };

struct InstanceChange {
  ChangeKind kind = ChangeKind::Remove;
  /// Which node of the prefab it changes, in lower case.
  std::string key;
  /// An override's `prop`, or the component to remove, with the component's present name.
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

  bool setsName() const { return kind == ChangeKind::Override && subject == "node.name"; }
  std::string_view givenName() const { return word.empty() ? std::string_view("Node") : word; }

  friend bool operator==(const InstanceChange&, const InstanceChange&) = default;
};

struct PrefabKeys;
class SceneIds;

struct SceneFacts {
  std::vector<SceneNode> nodes;
  /// The root block, without its nodes.
  SceneNode root;
  /// Made when first needed. They outlast the edits that leave each node at its address, with its ids.
  mutable std::shared_ptr<const PrefabKeys> keys;
  mutable std::shared_ptr<const SceneIds> ids;

  /// Those of all nodes.
  std::vector<const ScriptValue*> scriptValues() const;
};

SceneFacts readScene(const syntax::Tree& tree);
/// Reads again the nodes that an edit has reached. False if only positions and kept texts have changed, and
/// then every part of `scene` is still at its address.
bool updateScene(SceneFacts& scene, const syntax::Tree& tree, const language::Rewrite& rewrite);

} // namespace aetext::project
