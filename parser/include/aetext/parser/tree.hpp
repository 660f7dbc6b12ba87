#pragma once

#include <aetext/parser/node.hpp>
#include <aetext/parser/storage.hpp>
#include <aetext/parser/syntax_error.hpp>
#include <aetext/parser/text.hpp>

#include <functional>

namespace aetext::syntax {

inline constexpr std::size_t maxFileSize = std::size_t{64} << 20;
inline constexpr unsigned maxDepth = 256;

/// What an edit did: `removed` of the root's members, from `first` on, gave way to `added` new ones.
struct Splice {
  MemberIndex first = 0;
  MemberIndex removed = 0;
  MemberIndex added = 0;
  /// The work done, for tests and benchmarks.
  std::size_t bytesLexed = 0;
  /// The same at any depth: the syntax of `before`, in the old text, gave way to that of `after`. Both start
  /// at one place. A node that ends by then is as it was. So is one that starts at their end or later, which
  /// has moved and is as deep as it was. Only blocks reach across either end.
  Span before = {};
  Span after = {};
};

/// A text and its syntax. Any bytes give a tree, and after any edits it equals the tree of a fresh parse.
///
/// What lies between two tokens is white space, or foreign text (such as a comment) that an error covers.
class Tree {
public:
  explicit Tree(std::string source = {});

  /// Replaces `span`, which must lie within the text, and parses again only the lines that read it.
  Splice edit(Span span, std::string_view replacement);

  const Text& text() const { return text_; }
  /// Always present, though in a file without a block it has no keyword.
  Block root() const { return Block(Node(this, 0, 0)); }

  /// Members tile the text: each runs from its first token to the next one's. Member 0 starts at offset 0.
  MemberIndex memberCount() const { return static_cast<MemberIndex>(storage_.members.size()); }
  Offset memberStart(MemberIndex index) const { return storage_.members[index].start; }
  Span memberSpan(MemberIndex index) const;
  MemberIndex memberAt(Offset offset) const;
  /// The root for member 0; otherwise a Block, a Pair, Skipped tokens or the root's RightBrace.
  Node member(MemberIndex index) const { return {this, storage_.members[index].firstNode, index}; }

  /// The nodes around an offset, from the root inwards. A token that ends there counts, unless another starts
  /// there that is no punctuation.
  std::vector<Node> pathAt(Offset offset) const;
  /// The block whose keyword starts at `offset`, if there is one.
  Block blockAt(Offset offset) const;
  /// The last token that starts before `offset`.
  Node tokenBefore(Offset offset) const;
  /// Visits, in order, each token that touches `span`.
  void forEachToken(Span span, const std::function<void(Node)>& visit) const;

  bool hasErrors() const;
  /// One for each mistake, in the order of the text.
  std::vector<SyntaxError> errors() const;
  /// The comments, and the unparsed sides of merge conflicts.
  std::vector<SyntaxError> foreignText() const;

private:
  friend class Node;
  friend class Children;
  friend class Block;
  friend class Pair;

  /// Returns the bytes lexed.
  std::size_t parseEverything();

  Text text_;
  detail::Storage storage_;
};

} // namespace aetext::syntax

#include <aetext/parser/node_inline.hpp>
