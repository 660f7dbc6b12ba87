#include <aetext/parser/tree.hpp>

#include <algorithm>

namespace aetext::syntax {
namespace {

bool isPunctuation(Kind kind) {
  return kind >= Kind::Equals && kind <= Kind::RightParen;
}

Span nodesOf(const detail::Storage& storage, MemberIndex index) {
  const bool isLast = index + 1 == storage.members.size();
  return {storage.members[index].firstNode,
          isLast ? static_cast<std::uint32_t>(storage.nodes.size()) : storage.members[index + 1].firstNode};
}

/// Leaves one error for each merge conflict, at its start.
void dropConflictRests(std::vector<SyntaxError>& errors) {
  bool inConflict = false;
  std::size_t kept = 0;
  for (const SyntaxError& error : errors) {
    const bool endsConflict = inConflict && error.kind == ErrorKind::ConflictRest;
    inConflict = error.kind == ErrorKind::ConflictStart || (inConflict && !endsConflict);
    if (!endsConflict) {
      errors[kept++] = error;
    }
  }
  errors.resize(kept);
}

} // namespace

Span Tree::memberSpan(MemberIndex index) const {
  return {memberStart(index), index + 1 < memberCount() ? memberStart(index + 1) : text_.size()};
}

MemberIndex Tree::memberAt(Offset offset) const {
  const auto after = std::partition_point(storage_.members.begin(), storage_.members.end(),
                                          [offset](const auto& member) { return member.start <= offset; });
  return static_cast<MemberIndex>(after - storage_.members.begin() - 1);
}

Node Tree::tokenBefore(Offset offset) const {
  if (offset == 0) {
    return {};
  }
  const MemberIndex index = memberAt(offset - 1);
  const Span own = nodesOf(storage_, index);
  const Offset relative = offset - memberStart(index);
  // A node starts where its first token does, so the last entry that starts in time is a token.
  const auto after =
      std::partition_point(storage_.nodes.begin() + own.start, storage_.nodes.begin() + own.end,
                           [relative](const auto& node) { return node.start() < relative; });
  const auto count = static_cast<std::uint32_t>(after - storage_.nodes.begin());
  if (count == own.start || !storage_.nodes[count - 1].isToken()) {
    return {};
  }
  return {this, count - 1, index};
}

Block Tree::blockAt(Offset offset) const {
  const Node token = tokenBefore(offset + 1);
  if (!token || token.span().start != offset) {
    return {};
  }
  // A block is stored just before its first token.
  const bool opensMember = token.index_ == storage_.members[token.member_].firstNode;
  return token == root().keyword()
             ? root()
             : Block(opensMember ? Node() : Node(this, token.index_ - 1, token.member_));
}

std::vector<Node> Tree::pathAt(Offset offset) const {
  Node token = tokenBefore(offset + 1);
  if (token && token.span().start == offset && isPunctuation(token.kind())) {
    const Node before = tokenBefore(offset);
    token = before && before.span().end == offset ? before : token;
  }
  std::vector<Node> path{root()};
  if (!token) {
    return path;
  }
  // Between tokens, the path is that of the token before, without the nodes that end with it.
  const std::uint32_t firstIndex = token.member() == 0 ? 1 : storage_.members[token.member()].firstNode;
  Node node(this, firstIndex, token.member());
  while (node.index_ <= token.index_) {
    if (node.endIndex() <= token.index_) {
      node.index_ = node.endIndex();
      continue;
    }
    if (node.span().end < offset) {
      break;
    }
    path.push_back(node);
    if (node.is(Kind::Block)) {
      node = node.childNear(token.span().start);
    } else {
      ++node.index_;
    }
  }
  return path;
}

void Tree::forEachToken(Span span, const std::function<void(Node)>& visit) const {
  Node node = tokenBefore(span.start);
  if (!node) {
    node = root();
  }
  for (; node.index_ < storage_.nodes.size(); node.advanceTo(node.index_ + 1)) {
    if (!node.isToken()) {
      continue;
    }
    const Span where = node.span();
    if (where.start > span.end) {
      return;
    }
    if (where.end >= span.start) {
      visit(node);
    }
  }
}

bool Tree::hasErrors() const {
  return !storage_.errors.empty() || !root().closingBrace();
}

std::vector<SyntaxError> Tree::errors() const {
  std::vector<SyntaxError> errors = storage_.errors;
  dropConflictRests(errors);
  if (root().closingBrace()) {
    return errors;
  }
  // No single member can know this, since any of them may hold the brace that was meant.
  const auto findKind = [&](ErrorKind kind) {
    return std::find_if(errors.begin(), errors.end(),
                        [kind](const SyntaxError& error) { return error.kind == kind; });
  };
  if (findKind(ErrorKind::EarlyClosingBrace) != errors.end()) {
    return errors;
  }
  if (root().openingBrace()) {
    errors.push_back({ErrorKind::MissingRootBrace, tokenBefore(text_.size()).span()});
  } else if (const auto open = findKind(ErrorKind::MissingOpeningBrace);
             open != errors.end() && memberAt(open->span.start) == 0) {
    open->kind = ErrorKind::MissingBody;
  }
  return errors;
}

std::vector<SyntaxError> Tree::foreignText() const {
  std::vector<SyntaxError> foreign = storage_.errors;
  std::erase_if(foreign, [](const SyntaxError& error) {
    return error.kind != ErrorKind::LineComment && error.kind != ErrorKind::BlockComment &&
           error.kind != ErrorKind::ConflictStart && error.kind != ErrorKind::ConflictRest;
  });
  return foreign;
}

} // namespace aetext::syntax
