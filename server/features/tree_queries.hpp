#pragma once

// Small questions about a syntax tree that several features ask.

#include "language/document.hpp"
#include "schema/formats.hpp"

#include <algorithm>

namespace aetext::features {

/// What surrounds a token, by its place in the innermost block. Any of these may be absent.
struct Surroundings {
  syntax::Node token;
  /// The node that holds the token.
  syntax::Node holder;
  syntax::Block block;
  syntax::Block parent;
  /// The child of `block` that holds the token, if it is an attribute or a field.
  syntax::Pair property;
  /// The innermost pair, which differs from `property` inside a struct.
  syntax::Pair pair;
};

/// The nodes that hold `token`, from the root inwards.
std::vector<syntax::Node> ancestorsOf(const syntax::Tree& tree, syntax::Node token);
Surroundings surroundingsOf(const syntax::Tree& tree, syntax::Node token);
/// In white space, only the blocks are set.
Surroundings surroundingsAt(const syntax::Tree& tree, Offset offset);

/// The `asset(…)` or `node(…)` at `offset`, by that `type`.
syntax::Node referenceAt(const syntax::Tree& tree, Offset offset, std::string_view type);

/// Whether `node`, a child of `block`, stands before its body.
bool standsInHead(syntax::Block block, syntax::Node node);
/// The bracket that closes a block, a list or a struct.
syntax::Node closerOf(syntax::Node node);
/// The label without its quotes, or else the keyword.
Span nameSpanOf(syntax::Block block);
/// The kind of a `track` block.
language::TrackKind kindOfTrack(syntax::Block track);
/// Whether only white space stands between the start of its line and `offset`.
bool opensItsLine(const Text& text, Offset offset);

/// Visits `block` and the blocks in it that touch `range`, in the order of the text.
template <typename Visit>
void visitBlocksIn(syntax::Block block, Span range, const Visit& visit) {
  visit(block);
  for (const syntax::Node child : block.body()) {
    if (child.is(syntax::Kind::Block) && child.span().touches(range)) {
      visitBlocksIn(syntax::Block(child), range, visit);
    }
  }
}

/// The first param, state or transition whose member is `member` or a later one.
template <typename Declaration>
auto firstFromMember(const std::vector<Declaration>& declarations, syntax::MemberIndex member) {
  return std::partition_point(declarations.begin(), declarations.end(),
                              [member](const Declaration& each) { return each.member < member; });
}

/// The place of the param, state or transition at `member`, or `noIndex`.
template <typename Declaration>
language::Index indexAtMember(const std::vector<Declaration>& declarations, syntax::MemberIndex member) {
  const auto found = firstFromMember(declarations, member);
  if (found == declarations.end() || found->member != member) {
    return language::noIndex;
  }
  return static_cast<language::Index>(found - declarations.begin());
}

/// The param, state or transition whose block holds `offset`, or `noIndex`.
template <typename Declaration>
language::Index declarationAt(const syntax::Tree& tree, const std::vector<Declaration>& declarations,
                              Offset offset) {
  const syntax::MemberIndex member = tree.memberAt(offset);
  return tree.member(member).span().touches(offset) ? indexAtMember(declarations, member) : language::noIndex;
}

} // namespace aetext::features
