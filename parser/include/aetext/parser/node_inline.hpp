#pragma once

// The members of `Node` that every walk of a tree calls. GCC stops inlining in large files unless it is told
// to. Include tree.hpp instead of this.

namespace aetext::syntax {

[[gnu::always_inline]] inline Kind Node::kind() const {
  return tree_ != nullptr ? tree_->storage_.nodes[index_].kind() : Kind::None;
}

inline bool Node::damaged() const {
  return tree_ != nullptr && tree_->storage_.nodes[index_].damaged();
}

[[gnu::always_inline]] inline std::uint32_t Node::endIndex() const {
  const detail::StoredNode& node = tree_->storage_.nodes[index_];
  return index_ + (node.isToken() ? 1U : node.extent());
}

[[gnu::always_inline]] inline void Node::advanceTo(std::uint32_t index) {
  const auto& members = tree_->storage_.members;
  index_ = index;
  if (member_ + 1 < members.size() && members[member_ + 1].firstNode <= index) {
    ++member_;
  }
}

[[gnu::always_inline]] inline Span Node::span() const {
  if (tree_ == nullptr) {
    return {};
  }
  const detail::Storage& storage = tree_->storage_;
  const detail::StoredNode& last = storage.nodes[endIndex() - 1];
  const Offset base = storage.members[member_].start;
  // Only the root reaches over several members, and only the root can be without a token.
  const Offset lastBase = index_ == 0 ? storage.members.back().start : base;
  return {base + storage.nodes[index_].start(),
          lastBase + last.start() + (last.isToken() ? last.extent() : 0U)};
}

inline std::string_view Node::text() const {
  if (tree_ == nullptr) {
    return {};
  }
  const Span where = span();
  return {tree_->text_.bytes().data() + where.start, where.size()};
}

[[gnu::always_inline]] inline Children Node::children() const {
  if (tree_ == nullptr) {
    return {};
  }
  Node first = *this;
  first.advanceTo(index_ + 1);
  return {first, endIndex()};
}

inline Children::Iterator& Children::Iterator::operator++() {
  node_.advanceTo(node_.endIndex());
  return *this;
}

inline Node Pair::key() const {
  return *this ? Node(tree_, index_ + 1, member_) : Node();
}

inline Node Pair::value() const {
  if (!*this) {
    return {};
  }
  for (std::uint32_t index = index_ + 2; index < endIndex(); ++index) {
    const Node child(tree_, index, member_);
    if (!child.is(Kind::Equals)) {
      return child;
    }
  }
  return {};
}

} // namespace aetext::syntax
