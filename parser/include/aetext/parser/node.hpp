#pragma once

#include <aetext/parser/span.hpp>

#include <cstddef>
#include <iterator>

namespace aetext::syntax {

class Tree;

/// The place of one of the root's members. Member 0 is the root's own head.
using MemberIndex = std::uint32_t;

enum class Kind : std::uint8_t {
  // Tokens. `true` and `false` are names.
  Name,
  Int,
  Float,
  String,
  Color,
  /// Text that is no token, or a value that cannot be read.
  Junk,
  Equals,
  Comma,
  LeftBrace,
  RightBrace,
  LeftBracket,
  RightBracket,
  LeftParen,
  RightParen,

  // Nodes with children, of which there is at least one. After a syntax error, any other may be absent.
  /// Name, String, Pair..., LeftBrace, (Pair | Block)..., RightBrace
  Block,
  /// Name, Equals, value
  Pair,
  /// LeftBracket, values and Commas, RightBracket
  List,
  /// LeftBrace, Pair..., RightBrace
  Struct,
  /// Name, LeftParen, String, RightParen
  Reference,
  /// Tokens that fit nowhere.
  Skipped,

  /// The kind of an absent node.
  None,
};

class Children;

/// A view of a token or node, cheap to copy and valid until its tree is edited or moved.
/// Every member may be called on an absent node, and gives an empty answer.
class Node {
public:
  Node() = default;

  explicit operator bool() const { return tree_ != nullptr; }
  Kind kind() const;
  bool is(Kind wanted) const { return kind() == wanted; }
  bool isToken() const { return kind() < Kind::Block; }
  Span span() const;
  std::string_view text() const;

  /// Whether the parser had to guess. For a block this is about its head and its own braces, not its members.
  /// A guessed String (foreign quotes, a missing quote, an unquoted label) still has a value.
  bool damaged() const;

  Children children() const;
  /// The children that end after `offset`. In a block with a member on each line, it passes no others.
  Children childrenFrom(Offset offset) const;
  /// The first child of that kind.
  Node child(Kind wanted) const;
  MemberIndex member() const { return member_; }

  friend bool operator==(const Node&, const Node&) = default;

private:
  friend class Tree;
  friend class Children;
  friend class Block;
  friend class Pair;

  Node(const Tree* tree, std::uint32_t index, MemberIndex member)
      : tree_(tree), index_(index), member_(member) {}
  std::uint32_t endIndex() const;
  void advanceTo(std::uint32_t index);
  /// A child, and none after the one at `offset`.
  Node childNear(Offset offset) const;

  const Tree* tree_ = nullptr;
  std::uint32_t index_ = 0;
  MemberIndex member_ = 0;
};

/// A run of siblings, for a range-based loop.
class Children {
public:
  class Iterator {
  public:
    Node operator*() const { return node_; }
    Iterator& operator++();
    bool operator==(std::default_sentinel_t /*end*/) const { return node_.index_ >= endIndex_; }

  private:
    friend class Children;
    Node node_;
    std::uint32_t endIndex_ = 0;
  };

  Children() = default;
  Children(Node first, std::uint32_t endIndex) {
    begin_.node_ = first;
    begin_.endIndex_ = endIndex;
  }

  Iterator begin() const { return begin_; }
  static std::default_sentinel_t end() { return {}; }
  bool empty() const { return begin_ == end(); }

private:
  Iterator begin_;
};

/// `name=value`: an attribute or a field. Made from a node of another kind, it is absent.
class Pair : public Node {
public:
  Pair() = default;
  explicit Pair(Node node) : Node(node.is(Kind::Pair) ? node : Node()) {}

  Node key() const;
  std::string_view name() const { return key().text(); }
  Node value() const;
};

/// Made from a node of another kind, it is absent.
class Block : public Node {
public:
  Block() = default;
  explicit Block(Node node) : Node(node.is(Kind::Block) ? node : Node()) {}

  Node keyword() const;
  std::string_view name() const { return keyword().text(); }
  Node label() const;
  Node openingBrace() const;
  Node closingBrace() const;

  /// The children before the body: the keyword, the label, attributes, and what was skipped among them.
  Children head() const;
  /// From the keyword to the end of the last attribute.
  Span headSpan() const;
  /// The other children: the braces, fields, blocks, and what was skipped among them.
  Children body() const;

  /// The first of that name. In some blocks the engine reads the last field instead: see `lastPairNamed`.
  Pair attribute(std::string_view wanted) const;
  Pair field(std::string_view wanted) const;

private:
  Node firstOfBody() const;
};

} // namespace aetext::syntax
