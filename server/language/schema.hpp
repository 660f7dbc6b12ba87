#pragma once

// Every block, attribute and field of controllers and clips. Checks, completion, hover and the reference page
// all read this one table.

#include "language/file_kind.hpp"

#include <span>

namespace aetext::language {

enum class BlockType : std::uint8_t {
  Controller,
  Param,
  State,
  Transition,
  Cond,
  Anim,
  Track,
  Key,
  Frames,
  Event
};

enum class LabelRole : std::uint8_t { Unused, DeclaresParam, DeclaresState, SourceState, ParamUse, NodePath };

enum class Place : std::uint8_t {
  /// Before the braces.
  Attribute,
  /// Inside them.
  Field,
};

enum class ValueType : std::uint8_t {
  /// One of `PropertySpec::choices`.
  Choice,
  StateName,
  /// `Component.field`.
  PropertyPath,
  EventName,
  /// Anything but a number is silently 0.
  LooseNumber,
  /// Anything but `true` is silently false.
  LooseBool,
  /// A number, `true` or `false`.
  Scalar,
  Asset,
  Point,
  LoosePoint,
  /// Depends on the param's kind.
  ParamDefault,
  /// These two depend on the track's kind.
  KeyValue,
  KeySlope,
  AssetList,
  DurationList,
  BoolList,
};

/// Choices stand in the order of the enum that they decode to.
struct Choice {
  std::string_view word;
  std::string_view help;
};

struct PropertySpec {
  std::string_view name;
  ValueType type;
  /// Markdown, in whole sentences.
  std::string_view help;
  /// The value when it is absent, as it would be written; empty if there is none.
  std::string_view fallback = {};
  /// A value to start from, when a snippet or a fix adds it.
  std::string_view example = {};
  std::span<const Choice> choices = {};
  bool required = false;
  Place place = Place::Attribute;

  /// The place of a word among `choices`.
  std::optional<unsigned> findChoice(std::string_view word) const;
};

struct BlockSpec {
  BlockType type;
  std::string_view name;
  /// Empty for a root.
  std::optional<BlockType> parent;
  std::string_view help;
  LabelRole label;
  std::string_view labelHelp;
  std::span<const PropertySpec> properties;

  const PropertySpec* property(std::string_view wanted) const;
};

std::span<const BlockSpec> blockSpecs();
const BlockSpec& blockSpec(BlockType type);
/// Null for `FileKind::Other`.
const BlockSpec* rootSpec(FileKind kind);
/// Null unless a block of that name belongs in `parent`.
const BlockSpec* childSpec(BlockType parent, std::string_view name);
/// The schema's block of that name in this kind of file, even if it is out of place. Null if there is none.
const BlockSpec* specNamed(FileKind kind, std::string_view name);
/// Whether any block belongs in `parent`.
bool holdsBlocks(BlockType parent);

/// The word of a property's choice; empty past the last.
std::string_view choiceWord(BlockType block, std::string_view property, unsigned index);

/// The place of a word among a property's choices; their count if it is none of them.
unsigned choiceIndexOf(BlockType block, std::string_view property, std::string_view word);
/// For people, such as "a list of 2 numbers".
std::string_view describe(ValueType type);

/// The source of a transition that can leave every state.
inline constexpr std::string_view anyStateName = "any";

} // namespace aetext::language
