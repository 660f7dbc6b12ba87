#pragma once

// What a value may look like, and what it may stand for.

#include <cstdint>
#include <string_view>

namespace aetext::schema {

/// Each is one bit of a mask.
inline constexpr std::size_t physicsLayerCount = 32;

enum class AssetKind : std::uint8_t {
  Clip,
  Controller,
  Sprite,
  Material,
  Prefab,
  Scene,
  Audio,
  Mesh,
  Shader,
  Data,
  /// Surely none of the above.
  Other,
  /// Might be any.
  Unknown,
};

/// The kind of entity that a value, a label or a field's name stands for.
enum class Referent : std::uint8_t {
  None,
  State,
  Param,
  Asset,
  Event,
  /// By its id.
  Node,
  /// A node by the names that lead to it.
  NodePath,
  /// A node of an instance's prefab.
  NodeKey,
  /// A field of a component, a script, a transform or a node.
  Property,
  /// For an instance's `owner`, also `script/` and a script.
  Component,
  Script,
  ScriptField,
  DataType,
  Action,
  Context,
  /// Keys, buttons and sticks.
  Control,
  Layer,
  ShaderParam,
  ShaderKeyword,
};

enum class ValueType : std::uint8_t {
  Bool,
  Number,
  Int32,
  Int64,
  /// A number, `true` or `false`.
  Scalar,
  /// Only between quotes.
  Text,
  /// With or without quotes.
  Word,
  /// One of `PropertySpec::choices`, with or without quotes.
  Choice,
  /// A choice between quotes.
  TextChoice,
  /// A choice without quotes, or its number.
  Enum,
  Point,
  /// Wherever it stands, an item that is no number is silently 0.
  LoosePoint,
  Vec3,
  Vec4,
  Rect,
  Quat,
  Color,
  Curve,
  /// Of `PropertySpec::members`.
  Struct,
  /// Only `asset("…")`.
  Asset,
  /// The id may also stand in a plain string.
  LooseAsset,
  /// `asset("…")`, or a string with a path from the file's folder.
  AssetOrPath,
  NodeRef,
  /// An id where it is given to an asset or a node, which the editor writes as a plain string.
  AssetId,
  NodeId,
  StateName,
  EventName,
  NodePath,
  /// A track's `Component.field`.
  PropertyPath,
  /// An override's, which takes only full names and no lanes.
  OverridePath,
  NodeKey,
  OwnerName,
  DataTypeName,
  ActionName,
  ContextName,
  Binding,
  KeyName,
  LayerName,
  LayerIndex,
  LayerMask,
  ShaderKeyword,
  /// Depends on the param's kind.
  ParamDefault,
  /// These two depend on the track's kind.
  KeyValue,
  KeySlope,
  /// Depends on the override's `prop`.
  OverrideValue,
  /// Its type is declared outside aetext, as in a script or a shader.
  Any,
};

/// The tokens that a type takes. Types that differ only in what they stand for share one.
enum class Shape : std::uint8_t {
  Bool,
  Number,
  /// A fraction is cut off.
  Whole,
  Scalar,
  Text,
  Word,
  /// A word that is neither empty nor a bool.
  Name,
  Enum,
  Vector,
  Color,
  Curve,
  Struct,
  AssetReference,
  Id,
  /// The value alone does not tell whether it fits.
  Unchecked,
};

struct ValueTypeInfo {
  ValueType type;
  Shape shape;
  /// For people, such as "a list of 2 numbers".
  std::string_view phrase;
  /// Follows "a list of".
  std::string_view plural;
  Referent referent = Referent::None;
  /// How many numbers a vector has.
  unsigned lanes = 0;
};

const ValueTypeInfo& infoFor(ValueType type);
/// Such as "a list of 2 numbers".
std::string_view describe(ValueType type);

/// With its article, such as "a clip".
std::string_view describe(AssetKind kind);
/// Whether an asset of kind `actual` may be right where a `wanted` belongs.
bool mayBe(AssetKind actual, AssetKind wanted);

} // namespace aetext::schema
