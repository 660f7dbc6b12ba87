#include "language/compare/version.hpp"

#include <aetext/parser/literals.hpp>

#include <algorithm>

namespace aetext::language {

Version::Version(const syntax::Tree& tree, schema::FileKind kind) : tree_(&tree), kind_(kind) {
  // Each block has a brace of its own.
  entries_.reserve(static_cast<std::size_t>(std::ranges::count(tree.text().bytes(), '{')));
  add(schema::rootScope(tree, kind), noBlock);
}

void Version::add(const schema::Scope& added, BlockIndex holder) {
  const BlockIndex index = size();
  entries_.push_back({added, holder});
  for (const syntax::Node node : added.block.children()) {
    if (node.is(syntax::Kind::Block)) {
      add(schema::enter(added, syntax::Block(node)), index);
    }
  }
  entries_[index].end = size();
}

std::string Version::label(BlockIndex index) const {
  return syntax::wordValue(block(index).label());
}

std::vector<BlockIndex> Version::children(BlockIndex index) const {
  std::vector<BlockIndex> found;
  for (BlockIndex child = index + 1; child < end(index); child = end(child)) {
    found.push_back(child);
  }
  return found;
}

BlockIndex Version::blockAt(Offset offset) const {
  const auto next = std::partition_point(entries_.begin() + 1, entries_.end(), [&](const Entry& entry) {
    return entry.scope.block.span().start <= offset;
  });
  auto index = static_cast<BlockIndex>(next - entries_.begin() - 1);
  while (index != 0 && !block(index).span().contains(offset)) {
    index = parent(index);
  }
  return index;
}

} // namespace aetext::language
