#pragma once

#include "schema/scopes.hpp"

#include <limits>

namespace aetext::language {

/// A block's place in its `Version`. The root is 0.
using BlockIndex = std::uint32_t;
inline constexpr BlockIndex noBlock = std::numeric_limits<BlockIndex>::max();

/// One version of a file, for comparing: all its blocks in the order of the text, each with its row of the
/// schema. The tree must outlive it, and should have no syntax error.
class Version {
public:
  Version(const syntax::Tree& tree, schema::FileKind kind);

  const syntax::Tree& tree() const { return *tree_; }
  schema::FileKind kind() const { return kind_; }
  BlockIndex size() const { return static_cast<BlockIndex>(entries_.size()); }

  const schema::Scope& scope(BlockIndex index) const { return entries_[index].scope; }
  syntax::Block block(BlockIndex index) const { return scope(index).block; }
  /// Null for a block that the schema does not know there.
  const schema::BlockSpec* spec(BlockIndex index) const { return scope(index).spec; }
  bool is(BlockIndex index, schema::BlockType type) const {
    return spec(index) != nullptr && spec(index)->type == type;
  }
  /// Decoded; empty if it has none.
  std::string label(BlockIndex index) const;

  /// `noBlock` for the root.
  BlockIndex parent(BlockIndex index) const { return entries_[index].parent; }
  /// The blocks inside it, at any depth, are those after it and before this one.
  BlockIndex end(BlockIndex index) const { return entries_[index].end; }
  std::vector<BlockIndex> children(BlockIndex index) const;
  /// The innermost block around an offset, or else the root.
  BlockIndex blockAt(Offset offset) const;

private:
  struct Entry {
    schema::Scope scope;
    BlockIndex parent = noBlock;
    BlockIndex end = 0;
  };

  void add(const schema::Scope& added, BlockIndex holder);

  const syntax::Tree* tree_;
  schema::FileKind kind_;
  std::vector<Entry> entries_;
};

} // namespace aetext::language
