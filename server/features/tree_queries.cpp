#include "features/tree_queries.hpp"

#include <aetext/parser/literals.hpp>

#include <utility>

namespace aetext::features {

namespace {

Surroundings surroundingsAlong(const std::vector<syntax::Node>& path) {
  Surroundings found;
  for (const syntax::Node node : path) {
    if (node.isToken()) {
      found.token = node;
      break;
    }
    found.holder = node;
    if (node.is(syntax::Kind::Block)) {
      found.parent = std::exchange(found.block, syntax::Block(node));
    } else if (node.is(syntax::Kind::Pair)) {
      found.pair = syntax::Pair(node);
      found.property = found.property ? found.property : found.pair;
    }
  }
  return found;
}

syntax::Node childAround(syntax::Node node, Offset offset) {
  for (const syntax::Node child : node.children()) {
    if (child.span().contains(offset)) {
      return child;
    }
  }
  return {};
}

} // namespace

std::vector<syntax::Node> ancestorsOf(const syntax::Tree& tree, syntax::Node token) {
  std::vector<syntax::Node> ancestors;
  if (!token) {
    return ancestors;
  }
  if (token.member() != 0) {
    ancestors.push_back(tree.root());
  }
  const Offset start = token.span().start;
  for (syntax::Node node = tree.member(token.member()); node && !node.isToken();
       node = childAround(node, start)) {
    ancestors.push_back(node);
  }
  return ancestors;
}

Surroundings surroundingsOf(const syntax::Tree& tree, syntax::Node token) {
  Surroundings found = surroundingsAlong(ancestorsOf(tree, token));
  found.token = token;
  return found;
}

Surroundings surroundingsAt(const syntax::Tree& tree, Offset offset) {
  return surroundingsAlong(tree.pathAt(offset));
}

syntax::Node referenceAt(const syntax::Tree& tree, Offset offset, std::string_view type) {
  for (const syntax::Node node : tree.pathAt(offset)) {
    if (syntax::referenceType(node) == type) {
      return node;
    }
  }
  return {};
}

bool standsInHead(syntax::Block block, syntax::Node node) {
  for (const syntax::Node child : block.head()) {
    if (child == node) {
      return true;
    }
  }
  return false;
}

syntax::Node closerOf(syntax::Node node) {
  if (const syntax::Block block{node}) {
    return block.closingBrace();
  }
  return node.child(node.is(syntax::Kind::List) ? syntax::Kind::RightBracket : syntax::Kind::RightBrace);
}

Span nameSpanOf(syntax::Block block) {
  if (const syntax::Node label = block.label()) {
    return syntax::wordSpan(label);
  }
  return block.keyword() ? block.keyword().span() : Span::at(block.span().start);
}

language::TrackKind kindOfTrack(syntax::Block track) {
  return language::trackKindOf(syntax::wordValue(track.attribute("kind").value()));
}

bool opensItsLine(const Text& text, Offset offset) {
  const std::string_view before = text.bytes().substr(0, offset);
  const std::size_t last = before.find_last_not_of(" \t");
  return last == std::string_view::npos || before[last] == '\n' || before[last] == '\r';
}

} // namespace aetext::features
