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
  /// From the start of its member, so that an edit does not touch what follows it.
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
  std::uint32_t firstError = 0;
  /// How far past its start the lexer had read when the member was complete.
  Offset reach = 0;
  /// Its `{` minus its `}`.
  std::int32_t braceBalance = 0;
  /// Only white space stands before it on its line, so lexing can start afresh here.
  bool startsLine = false;
  /// Layout decided something that the grammar alone might have read otherwise.
  bool usedLayout = false;
};

struct Storage {
  std::vector<StoredNode> nodes;
  std::vector<StoredMember> members;
  /// Spans are from the start of their member.
  std::vector<SyntaxError> errors;
  std::uint32_t rootIndent = 0;
  /// False for a tree that an edit cannot patch: one parsed without the layout rule, or not parsed at all.
  bool patchable = true;
};

} // namespace aetext::syntax::detail
