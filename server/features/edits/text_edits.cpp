#include "features/edits/text_edits.hpp"

#include "base/strings.hpp"
#include "features/tree_queries.hpp"

#include <fmt/format.h>

#include <aetext/parser/literals.hpp>

#include <algorithm>

namespace aetext::features {
namespace {

using syntax::Block;
using syntax::Node;

constexpr std::string_view usualIndent = "  ";

Offset skipBlanksBackwards(const Text& text, Offset offset) {
  return static_cast<Offset>(text.bytes().substr(0, offset).find_last_not_of(" \t") + 1);
}

Offset skipBlanks(const Text& text, Offset offset) {
  return static_cast<Offset>(std::min(text.bytes().find_first_not_of(" \t", offset), text.bytes().size()));
}

bool endsLine(const Text& text, Offset offset) {
  return skipBlanks(text, offset) == text.lineSpan(text.lineOf(offset)).end;
}

/// Converts the lines after the first to the file's line ends and indentation.
std::string inFileStyle(const syntax::Tree& tree, std::string_view member, std::string_view indent) {
  std::string styled;
  for (std::size_t end = member.find('\n'); end != std::string_view::npos; end = member.find('\n')) {
    styled += fmt::format("{}{}{}", member.substr(0, end), tree.text().lineEnding(), indent);
    member.remove_prefix(end + 1);
    while (member.starts_with(usualIndent)) {
      styled += indentUnit(tree);
      member.remove_prefix(usualIndent.size());
    }
  }
  return styled.append(member);
}

/// What goes between a sibling and its new neighbour, and the neighbour's text.
std::pair<std::string, std::string> besideSibling(const syntax::Tree& tree, Node sibling,
                                                  std::string_view member) {
  const Text& text = tree.text();
  const Offset start = sibling.span().start;
  const std::string_view indent = text.indentAt(start);
  return {opensItsLine(text, start) ? fmt::format("{}{}", text.lineEnding(), indent) : " ",
          inFileStyle(tree, member, indent)};
}

} // namespace

std::string_view indentUnit(const syntax::Tree& tree) {
  const Text& text = tree.text();
  if (tree.memberCount() < 2 || !opensItsLine(text, tree.memberStart(1))) {
    return usualIndent;
  }
  const std::string_view outer = text.indentAt(tree.root().span().start);
  const std::string_view inner = text.indentAt(tree.memberStart(1));
  return inner.size() > outer.size() ? inner.substr(outer.size()) : usualIndent;
}

TextEdit editBetween(std::string_view before, std::string_view after) {
  const auto splits = [&](std::size_t at) {
    return at > 0 && at < before.size() && (continuesCharacter(before[at]) || before[at - 1] == '\r');
  };
  auto start = static_cast<std::size_t>(std::ranges::mismatch(before, after).in1 - before.begin());
  while (splits(start)) {
    --start;
  }
  const auto sharedEnd = std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first;
  std::size_t tail = std::min(
      {static_cast<std::size_t>(sharedEnd - before.rbegin()), before.size() - start, after.size() - start});
  while (splits(before.size() - tail)) {
    --tail;
  }
  return {{static_cast<Offset>(start), static_cast<Offset>(before.size() - tail)},
          std::string(after.substr(start, after.size() - tail - start))};
}

TextEdit setAttribute(Block block, std::string_view name, std::string_view value) {
  const syntax::Pair pair = block.attribute(name);
  if (pair && !pair.damaged()) {
    return {pair.value().span(), std::string(value)};
  }
  if (pair) {
    return {pair.span(), fmt::format("{}={}", name, value)};
  }
  return {Span::at(block.headSpan().end), fmt::format(" {}={}", name, value)};
}

TextEdit setField(const syntax::Tree& tree, Block block, std::string_view name, std::string_view value) {
  const std::string field = fmt::format("{}={}", name, value);
  if (const syntax::Pair pair = block.field(name)) {
    return pair.damaged() ? TextEdit{pair.span(), field} : TextEdit{pair.value().span(), std::string(value)};
  }
  for (const Node node : block.body()) {
    if (node.is(syntax::Kind::Block)) {
      return insertBefore(tree, node, field);
    }
  }
  return appendMember(tree, block, field);
}

TextEdit removeText(const Text& text, Span span) {
  if (!opensItsLine(text, span.start)) {
    // Where the text is all that parts two tokens, the space before it stays.
    const bool partsTokens = !endsLine(text, span.end) && skipBlanks(text, span.end) == span.end;
    return {{partsTokens ? span.start : skipBlanksBackwards(text, span.start), span.end}, ""};
  }
  if (!endsLine(text, span.end)) {
    return {{span.start, skipBlanks(text, span.end)}, ""};
  }
  return {{skipBlanksBackwards(text, span.start), text.lineSpan(text.lineOf(span.end) + 1).start}, ""};
}

std::vector<TextEdit> removeAll(const Text& text, std::vector<Span> spans) {
  std::sort(spans.begin(), spans.end(), [](Span left, Span right) { return left.start < right.start; });
  std::vector<Span> merged;
  for (const Span span : spans) {
    if (!merged.empty() && skipBlanks(text, merged.back().end) == span.start) {
      merged.back().end = span.end;
    } else {
      merged.push_back(span);
    }
  }
  std::vector<TextEdit> edits;
  edits.reserve(merged.size());
  for (const Span span : merged) {
    edits.push_back(removeText(text, span));
  }
  return edits;
}

std::string memberText(const syntax::Tree& tree, Node member) {
  const Text& text = tree.text();
  const Span span = member.span();
  const std::string_view ownIndent = text.indentAt(span.start);
  const std::string_view unit = indentUnit(tree);
  std::string result;
  Offset copied = span.start;
  // Only the gaps between tokens are touched, since a string may hold a CR.
  tree.forEachToken(span, [&](Node token) {
    if (!span.contains(token.span().start)) {
      return;
    }
    const std::string_view gap = text.slice({copied, token.span().start});
    const std::size_t lineEnd = gap.find_last_of("\r\n");
    if (lineEnd == std::string_view::npos || gap.find_first_not_of(" \t\r\n") != std::string_view::npos) {
      result += gap;
    } else {
      std::string_view indent = gap.substr(lineEnd + 1);
      indent.remove_prefix(std::min(ownIndent.size(), indent.size()));
      result += '\n';
      result.append(indent.size() / unit.size() * usualIndent.size(), ' ');
    }
    result += token.text();
    copied = token.span().end;
  });
  return result;
}

std::string memberText(const language::NewBlock& block) {
  std::string head = block.keyword;
  head += block.label ? ' ' + syntax::quote(*block.label) : "";
  for (const language::NewPair& attribute : block.attributes) {
    head += fmt::format(" {}={}", attribute.name, attribute.value);
  }
  std::string lines;
  for (const language::NewPair& field : block.fields) {
    lines += fmt::format("\n{}={}", field.name, field.value);
  }
  for (const language::NewBlock& child : block.blocks) {
    lines += '\n' + memberText(child);
  }
  std::string body;
  for (const char letter : lines) {
    body += letter;
    body += letter == '\n' ? usualIndent : "";
  }
  return fmt::format("{} {{{}{}}}", head, body, body.empty() ? "" : "\n");
}

TextEdit insertBefore(const syntax::Tree& tree, Node sibling, std::string_view member) {
  const auto [separator, styled] = besideSibling(tree, sibling, member);
  return {Span::at(sibling.span().start), styled + separator};
}

TextEdit insertAfter(const syntax::Tree& tree, Node sibling, std::string_view member) {
  const auto [separator, styled] = besideSibling(tree, sibling, member);
  return {Span::at(sibling.span().end), separator + styled};
}

TextEdit replaceMember(const syntax::Tree& tree, Node old, std::string_view member) {
  return {old.span(), besideSibling(tree, old, member).second};
}

TextEdit appendMember(const syntax::Tree& tree, Block block, std::string_view member) {
  Node last;
  for (const Node node : block.body()) {
    last = node.isToken() ? last : node;
  }
  if (last) {
    return insertAfter(tree, last, member);
  }
  const Text& text = tree.text();
  const std::string_view outer = text.indentAt(block.span().start);
  const std::string inner = fmt::format("{}{}", outer, indentUnit(tree));
  const std::string line = fmt::format("{}{}{}", text.lineEnding(), inner, inFileStyle(tree, member, inner));
  const std::string closingLine = fmt::format("{}{}", text.lineEnding(), outer);
  if (!block.openingBrace()) {
    const Span rest{block.headSpan().end, block.span().end};
    return {rest, fmt::format(" {{{}{}}}", line, closingLine)};
  }
  const Offset afterBrace = block.openingBrace().span().end;
  const Offset next = skipBlanks(text, afterBrace);
  if (block.closingBrace() && block.closingBrace().span().start == next) {
    return {{afterBrace, next}, line + closingLine};
  }
  return {Span::at(afterBrace), line};
}

TextEdit addBlock(const syntax::Tree& tree, Block parent, const language::NewBlock& block) {
  Node lastOfKind;
  for (const Node node : parent.body()) {
    lastOfKind = Block(node).name() == block.keyword ? node : lastOfKind;
  }
  return lastOfKind ? insertAfter(tree, lastOfKind, memberText(block))
                    : appendMember(tree, parent, memberText(block));
}

} // namespace aetext::features
