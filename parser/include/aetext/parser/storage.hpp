#pragma once

// How a tree is laid out in memory. Nothing here is part of the interface.

#include <aetext/parser/node.hpp>
#include <aetext/parser/syntax_error.hpp>

namespace aetext::syntax::detail {

/// Tokens and nodes share one array, in preorder. Packed by hand, as GCC builds bit-fields far more slowly.
class StoredNode {
public:
  StoredNode() = default;
  StoredNode(Kind kind, Offset start, std::uint32_t extent, bool damaged)
      : startAndKind_(start << kindBits | static_cast<std::uint32_t>(kind)),
        extentAndFlags_(extent << flagBits | (damaged ? damagedFlag : 0U)) {}

  Kind kind() const { return static_cast<Kind>(startAndKind_ & ((1U << kindBits) - 1)); }
  bool isToken() const { return kind() < Kind::Block; }
  /// From the start of its member, so that an edit does not touch the members that follow.
  Offset start() const { return startAndKind_ >> kindBits; }
  /// A token's bytes, or the entries that a node and its descendants take. Its last one tells where it ends.
  std::uint32_t extent() const { return extentAndFlags_ >> flagBits; }
  bool damaged() const { return (extentAndFlags_ & damagedFlag) != 0; }
  /// Set on a block's first child after the head. The brace cannot tell, since it may be missing.
  bool opensBody() const { return (extentAndFlags_ & opensBodyFlag) != 0; }

  /// For a node, once its children are known.
  void finish(std::size_t extent, bool damaged) {
    extentAndFlags_ = static_cast<std::uint32_t>(extent) << flagBits | (damaged ? damagedFlag : 0U);
  }
  void markOpensBody() { extentAndFlags_ |= opensBodyFlag; }
  /// The sum wraps, so this also moves back.
  void shift(Offset by) { startAndKind_ += by << kindBits; }

private:
  static constexpr unsigned kindBits = 5;
  static constexpr unsigned flagBits = 2;
  static constexpr std::uint32_t damagedFlag = 1;
  static constexpr std::uint32_t opensBodyFlag = 2;

  std::uint32_t startAndKind_ = 0;
  std::uint32_t extentAndFlags_ = 0;
};
static_assert(sizeof(StoredNode) == 8);

struct StoredMember {
  Offset start = 0;
  std::uint32_t firstNode = 0;
};

/// A place where parsing can start again, or stop: a member or closing brace with only white space before it
/// on its line, in blocks that all have their `{` and start at such a place. The first is the start of the
/// text.
struct Checkpoint {
  Offset start = 0;
  /// The entry that starts here.
  std::uint32_t node = 0;
  /// What was parsed before it depends on no byte at or past this.
  Offset reach = 0;
  std::uint16_t indent = 0;
  /// The blocks around it, less the root.
  std::uint8_t depth = 0;
  /// A block starts here whose head has an error.
  bool headDamaged : 1 = false;
  /// Before the next checkpoint, layout and the grammar alone read something differently.
  bool usedLayout : 1 = false;
};
static_assert(sizeof(Checkpoint) == 16);

/// Whether indentation may end a block that its braces leave open.
enum class LayoutRule : std::uint8_t { On, Off };

struct Storage {
  std::vector<StoredNode> nodes;
  std::vector<StoredMember> members;
  std::vector<Checkpoint> checkpoints;
  /// In the order of their starts.
  std::vector<SyntaxError> errors;
  /// The `{` minus the `}`.
  std::ptrdiff_t braceBalance = 0;
  /// The checkpoints that have `usedLayout`. Without any, both rules give this tree.
  std::ptrdiff_t layoutUses = 0;
  std::uint32_t rootIndent = 0;
  LayoutRule rule = LayoutRule::On;
  /// False for a text that is past a limit, or in another encoding.
  bool isParsed = true;
};

} // namespace aetext::syntax::detail
