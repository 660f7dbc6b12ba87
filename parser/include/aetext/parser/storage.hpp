#pragma once

// How a tree is laid out in memory. Nothing here is part of the interface.

#include <aetext/parser/node.hpp>
#include <aetext/parser/syntax_error.hpp>

namespace aetext::syntax::detail {

/// Tokens and nodes share one array, in preorder.
struct StoredNode {
  /// From the start of its member, so that an edit does not touch what follows it.
  std::uint32_t start : 27;
  std::uint32_t kind : 5;
  /// A token's bytes, or the entries that a node and its descendants take. Its last one tells where it ends.
  std::uint32_t extent : 30;
  std::uint32_t damaged : 1;
  /// Set on a block's first child after the head. The brace cannot tell, since it may be missing.
  std::uint32_t opensBody : 1;

  bool isToken() const { return kind < static_cast<std::uint32_t>(Kind::Block); }
  friend bool operator==(const StoredNode&, const StoredNode&) = default;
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
