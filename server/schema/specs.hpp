#pragma once

// What may stand where, in every format. Checks, completion, hover and the reference pages all read the rows
// in `schema/tables`.

#include "schema/value_types.hpp"

#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace aetext::schema {

/// Each table has its blocks in this order. One name may be several blocks, as `event` is.
enum class BlockType : std::uint8_t {
  // animation.cpp
  Controller,
  Param,
  State,
  Transition,
  Cond,
  Anim,
  Track,
  Key,
  Frames,
  Event,
  // scenes.cpp
  Scene,
  Prefab,
  Node,
  Transform,
  Transform3d,
  Component,
  Script,
  Remove,
  RemoveComponent,
  AddComponent,
  Override,
  AddNode,
  Order,
  Id,
  // project_file.cpp
  Project,
  Window,
  Engine,
  Render2d,
  Debug,
  Update,
  Animation,
  EventDeclaration,
  Physics,
  Collide,
  Input,
  Action,
  Context,
  Axes,
  Axis,
  // player_defaults.cpp
  Defaults,
  AudioDefaults,
  DisplayDefaults,
  AccessibilityDefaults,
  RenderDefaults,
  ParticleDefaults,
  // asset_files.cpp
  Meta,
  ImportSettings,
  Sub,
  Material,
  MaterialParams,
  Data,
  Table,
  Row,
  // test_files.cpp
  Tests,
  Handler,
  Test,
  SetStep,
  PressStep,
  PlayStep,
  WaitStep,
  ExpectStep,
  Never,
  Can,
};

enum class LabelRole : std::uint8_t {
  Unused,
  DeclaresParam,
  DeclaresState,
  SourceState,
  StateUse,
  ParamUse,
  NodePath,
  DeclaresNode,
  NodeKey,
  ComponentName,
  ScriptName,
  DeclaresEvent,
  EventUse,
  /// A name for the block itself, such as a row's.
  Name,
};

enum class Place : std::uint8_t {
  /// Before the braces.
  Attribute,
  /// Inside them.
  Field,
};

/// What the engine does about a mistake.
enum class Verdict : std::uint8_t {
  /// It refuses the file, in its import, its check or its export.
  Refused,
  /// It reads another value, mostly a zero.
  Misread,
  /// It goes on as if the text were not there.
  Dropped,
  /// It takes the text as it is, or leaves it to code that we do not know.
  Kept,
};

/// What the engine does when a field, or a block with one identity, is written twice.
enum class Repeat : std::uint8_t { AllCount, FirstCounts, LastCounts, Refused };

/// In controllers and clips, choices stand in the order of the enum that they decode to.
struct Choice {
  std::string_view word;
  std::string_view help;
};

struct Range {
  std::optional<double> min = {};
  std::optional<double> max = {};
  /// Empty if the range only guides the editor's sliders.
  std::optional<Verdict> beyond = {};
  bool excludesMax = false;
};

struct PropertySpec {
  std::string_view name;
  /// Of each item, if `isList`.
  ValueType type;
  /// Where it differs from the block's `Rules::misfit`.
  std::optional<Verdict> misfit = {};
  /// Markdown, in whole sentences.
  std::string_view help = {};
  /// The value when it is absent, as it would be written; empty if there is none.
  std::string_view fallback = {};
  /// A value to start from, when a snippet or a fix adds it. Without one, `fallback` serves.
  std::string_view example = {};
  std::span<const Choice> choices = {};
  bool required = false;
  Place place = Place::Attribute;
  bool isList = false;
  AssetKind asset = AssetKind::Unknown;
  /// What fits depends on the rest of the block, so the walk leaves the value to the format's own reader.
  bool ownCheck = false;
  /// The value declares its referent rather than uses it.
  bool declares = false;
  /// Every repeat counts, whatever the block's rule is.
  bool addsUp = false;
  /// It shows the running game's state. A file may hold it, but there is no point in writing it.
  bool readOnly = false;
  /// A vector that may also be written as a colour.
  bool takesColor = false;
  /// A shader's param that a MaterialOverride may set.
  bool isPerNode = false;
  /// Set if `name` is a former one.
  std::string_view renamedTo = {};
  /// A script or a shader declares it, so `help` is its author's plain text.
  bool isUsers = false;
  /// Where the verdict on an item of a list differs from that on a value that is no list.
  std::optional<Verdict> itemMisfit = {};
  Range range = {};
  /// A struct's members. A span cannot be of a type that is still incomplete.
  const PropertySpec* firstMember = nullptr;
  std::size_t memberCount = 0;
  /// It only says where the graph draws a box.
  bool placesBox = false;

  /// The place of a word among `choices`.
  std::optional<unsigned> findChoice(std::string_view word) const;
  /// Of a struct or a curve.
  std::span<const PropertySpec> members() const;
  const PropertySpec* member(std::string_view wanted) const;
  Referent referent() const { return infoFor(type).referent; }
};

/// How the engine takes each kind of mistake in one block.
struct Rules {
  Verdict unknownAttribute = Verdict::Refused;
  Verdict unknownField = Verdict::Refused;
  Verdict unknownBlock = Verdict::Refused;
  /// A value of the wrong type.
  Verdict misfit = Verdict::Refused;
  /// A required attribute, field or label that is absent.
  Verdict missing = Verdict::Refused;
  /// Of fields. Of attributes the first counts, unless this is `Refused`.
  Repeat repeats = Repeat::FirstCounts;
};

/// What tells a block from its siblings: its type, its label unless that is unused, and these properties.
struct Identity {
  std::array<std::string_view, 2> properties = {};
  Repeat twins = Repeat::AllCount;
  /// Whether its place among the siblings of its type has a meaning.
  bool ordered = false;
  /// It is one of a sequence, whose order has a meaning across types.
  bool isStep = false;
  /// It wraps one block, whose identity is part of its own.
  bool byChild = false;
};

/// Where the word stands that chooses among the variants of a block.
enum class ChosenBy : std::uint8_t {
  Nothing,
  Label,
  Attribute,
  /// The word is the attribute's name, if the block has it.
  Presence,
  /// An attribute or field of the block around it.
  Parent,
};

struct BlockSpec;

/// A block whose contents depend on a word, as a component's fields do on its label.
struct Variants {
  ChosenBy by = ChosenBy::Nothing;
  std::string_view property = {};
  /// Null if only the project knows any.
  std::span<const BlockSpec> (*builtIn)() = nullptr;
};

/// What the engine knows of a component besides its fields. Components go by their full names.
struct ComponentTraits {
  /// `2d`, `3d`, or empty for both.
  std::string_view space;
  std::vector<std::string_view> needs;
  std::vector<std::string_view> needsOneOf;
  std::vector<std::string_view> excludes;
  /// The engine makes it itself, and no file should hold it.
  bool internal = false;
  /// Tracks can drive properties beyond its fields.
  bool dynamicProps = false;
};

struct BlockSpec {
  BlockType type;
  /// Empty if any name will do.
  std::string_view name;
  std::string_view help;
  LabelRole label = LabelRole::Unused;
  std::string_view labelHelp = {};
  /// Whether the walk reports an absent or empty label.
  bool needsLabel = false;
  std::span<const PropertySpec> properties = {};
  /// Makes the block open: it describes each field that `properties` does not.
  const PropertySpec* anyField = nullptr;
  /// What the name of such a field stands for.
  Referent fieldNames = Referent::None;
  std::span<const BlockType> children = {};
  bool isRoot = false;
  Rules rules = {};
  Identity identity = {};
  Variants variants = {};
  /// Set in a variant: the word that chooses it. A variant lists all its properties, inherited or not.
  std::string_view variant = {};
  /// An older `name`, or in a variant an older word, that still loads.
  std::string_view former = {};
  const ComponentTraits* component = nullptr;

  const PropertySpec* property(std::string_view wanted) const;
  /// What a pair that stands at `place` is: a property of that place, any field, or a misplaced property.
  const PropertySpec* property(std::string_view wanted, Place place) const;
  /// Null unless a block of that name belongs here. It gives no variant: see `enter`.
  const BlockSpec* child(std::string_view wanted) const;
};

const BlockSpec& blockSpec(BlockType type);
/// Every block of every format, without the variants.
const std::vector<const BlockSpec*>& blockSpecs();
/// `root` and each block that may stand somewhere in it, once, without the variants.
std::vector<const BlockSpec*> blocksUnder(BlockType root);

std::span<const PropertySpec> curveMembers();
std::vector<std::string_view> namesOf(std::span<const PropertySpec> properties);
std::vector<std::string_view> wordsOf(std::span<const Choice> choices);
/// Those of the blocks that may stand in it.
std::vector<std::string_view> childNamesOf(const BlockSpec& parent);

Referent referentOf(LabelRole label);

/// The word of a property's choice; empty past the last.
std::string_view choiceWord(BlockType block, std::string_view property, unsigned index);
/// The place of a word among a property's choices; their count if it is none of them.
unsigned choiceIndexOf(BlockType block, std::string_view property, std::string_view word);
/// Its value, for people, such as "a list of assets".
std::string describe(const PropertySpec& property);

/// The source of a transition that can leave every state.
inline constexpr std::string_view anyStateName = "any";

} // namespace aetext::schema
