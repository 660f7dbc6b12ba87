#include <aetext/parser/tree.hpp>

#include <algorithm>

namespace aetext::syntax {
namespace {

Pair firstPairNamed(const Children& nodes, std::string_view wanted) {
  for (const Node node : nodes) {
    if (const Pair pair(node); pair && pair.name() == wanted) {
      return pair;
    }
  }
  return {};
}

} // namespace

Node Node::child(Kind wanted) const {
  for (const Node node : children()) {
    if (node.is(wanted)) {
      return node;
    }
  }
  return {};
}

Node Node::childNear(Offset offset) const {
  const Node first = *children().begin();
  if (index_ == 0) {
    const MemberIndex member = tree_->memberAt(offset);
    return member == 0 ? first : tree_->member(member);
  }
  using detail::Checkpoint;
  const std::vector<Checkpoint>& all = tree_->storage_.checkpoints;
  const auto own = std::partition_point(all.begin(), all.end(),
                                        [&](const Checkpoint& each) { return each.node < index_; });
  if (own == all.end() || own->node != index_) {
    return first;
  }
  auto after = std::partition_point(own + 1, all.end(), [&, end = endIndex()](const Checkpoint& each) {
    return each.start <= offset && each.node < end;
  });
  while (--after != own) {
    if (after->depth == own->depth + 1) {
      return {tree_, after->node, member_};
    }
  }
  return first;
}

Children Node::childrenFrom(Offset offset) const {
  if (children().empty()) {
    return {};
  }
  Node first = childNear(offset);
  while (first.index_ < endIndex() && first.span().end <= offset) {
    first.advanceTo(first.endIndex());
  }
  return {first, endIndex()};
}

Node Block::keyword() const {
  for (const Node node : children()) {
    // Text before the root is skipped inside it.
    if (index_ != 0 || !node.is(Kind::Skipped)) {
      return node.is(Kind::Name) ? node : Node();
    }
  }
  return {};
}

Node Block::label() const {
  for (const Node node : children()) {
    if (!node.is(Kind::Name) && !node.is(Kind::Skipped)) {
      return node.is(Kind::String) ? node : Node();
    }
    if (node.member_ != member_) {
      break;
    }
  }
  return {};
}

Node Block::firstOfBody() const {
  for (const Node node : children()) {
    if (tree_->storage_.nodes[node.index_].opensBody() || node.member_ != member_) {
      return node;
    }
  }
  return {};
}

Node Block::openingBrace() const {
  const Node first = firstOfBody();
  return first.is(Kind::LeftBrace) ? first : Node();
}

Node Block::closingBrace() const {
  Node last;
  if (*this && index_ == 0) {
    last = tree_->member(tree_->memberCount() - 1);
  } else if (*this) {
    for (const Node node : childrenFrom(span().end - 1)) {
      last = node;
    }
  }
  return last.is(Kind::RightBrace) ? last : Node();
}

Children Block::head() const {
  const Node first = firstOfBody();
  return first ? Children(*children().begin(), first.index_) : children();
}

Children Block::body() const {
  const Node first = firstOfBody();
  return first ? Children(first, endIndex()) : Children();
}

Span Block::headSpan() const {
  Span where = Span::at(keyword() ? keyword().span().start : span().start);
  for (const Node node : head()) {
    where.end = node.span().end;
  }
  return where;
}

Pair Block::attribute(std::string_view wanted) const {
  return firstPairNamed(head(), wanted);
}

Pair Block::field(std::string_view wanted) const {
  return firstPairNamed(body(), wanted);
}

} // namespace aetext::syntax
