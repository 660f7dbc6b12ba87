#include "parser.hpp"

#include "characters.hpp"

#include <aetext/parser/tree.hpp>

namespace aetext::syntax {
namespace {

/// The backslash and the character behind it.
Span firstBadEscape(std::string_view token) {
  std::size_t start = token.find('\\');
  while (const std::size_t length = escapeLength(token.substr(start))) {
    start = token.find('\\', start + length);
  }
  std::size_t end = start + 2;
  while (end < token.size() && (static_cast<unsigned char>(token[end]) & 0xC0U) == 0x80U) {
    ++end;
  }
  return {static_cast<Offset>(start), static_cast<Offset>(end)};
}

std::int32_t braceBalanceFrom(const std::vector<detail::StoredNode>& nodes, std::size_t first) {
  std::int32_t balance = 0;
  for (std::size_t index = first; index < nodes.size(); ++index) {
    const Kind kind = nodes[index].kind();
    balance += (kind == Kind::LeftBrace ? 1 : 0) - (kind == Kind::RightBrace ? 1 : 0);
  }
  return balance;
}

} // namespace

void Parser::beginMember(Offset start) {
  detail::StoredMember& member = output_.members.emplace_back();
  member.start = start;
  member.firstNode = static_cast<std::uint32_t>(output_.nodes.size());
  member.firstError = static_cast<std::uint32_t>(output_.errors.size());
  member.startsLine = lexer_.peek().restartable;
  memberStart_ = start;
  previous_ = Span::at(start);
}

void Parser::endMember() {
  lexer_.takeForeignText(lexer_.peek().span.start, output_.errors);
  detail::StoredMember& member = output_.members.back();
  member.reach = lexer_.reach() - memberStart_;
  const auto first = output_.errors.begin() + member.firstError;
  // A block or field without an error has as many of one brace as of the other.
  if (first != output_.errors.end() || member.firstNode == 0 || output_.nodes[member.firstNode].isToken()) {
    member.braceBalance = braceBalanceFrom(output_.nodes, member.firstNode);
  }
  if (first == output_.errors.end()) {
    return;
  }
  std::stable_sort(first, output_.errors.end(), [](const SyntaxError& left, const SyntaxError& right) {
    return left.span.start < right.span.start;
  });
  std::for_each(first, output_.errors.end(), [&](SyntaxError& error) {
    error.span = {error.span.start - memberStart_, error.span.end - memberStart_};
  });
}

void Parser::addMerged(Kind kind, Span span, ErrorKind error) {
  addEntry(kind, span.start, span.size(), true);
  report(error, span);
  previous_ = span;
}

bool Parser::descend() {
  if (depth_ < maxDepth) {
    ++depth_;
    return true;
  }
  tooDeepAt_ = tooDeepAt_.value_or(lexer_.peek().span);
  lexer_.stop();
  return false;
}

void Parser::reportFault(const Token& token) {
  if (token.fault == ErrorKind::BadEscape) {
    report(ErrorKind::BadEscape, firstBadEscape(textOf(token.span)).shifted(token.span.start));
  } else {
    report(*token.fault, token.span);
  }
}

std::optional<ErrorKind> Parser::errorJustBefore() const {
  const bool memberHasErrors = output_.errors.size() > output_.members.back().firstError;
  if (memberHasErrors && output_.errors.back().span.end == previous_.end) {
    return output_.errors.back().kind;
  }
  return std::nullopt;
}

void Parser::skipOne(ErrorKind kind) {
  const OpenNode node = open(Kind::Skipped);
  report(kind, lexer_.peek().span);
  takeQuietly();
  close(node);
}

void Parser::skipUnexpected(Context context) {
  const auto canResume = [&] {
    if (atLineStart() || at(Kind::LeftBrace) || at(Kind::RightBrace) || atPair()) {
      return true;
    }
    if (context == Context::List) {
      return at(Kind::Comma) || at(Kind::RightBracket);
    }
    return context == Context::Body && at(Kind::Name);
  };
  const bool continuesMistake = !atLineStart() && errorJustBefore();
  const Offset start = lexer_.peek().span.start;
  const OpenNode node = open(Kind::Skipped);
  const bool atEmptyBraces = at(Kind::LeftBrace) && kindAt(1) == Kind::RightBrace && !atLineStart(1);
  if (atEmptyBraces) {
    takeQuietly();
  }
  do {
    takeQuietly();
  } while (!canResume());
  if (continuesMistake) {
    output_.errors.back() = {ErrorKind::UnexpectedText, {output_.errors.back().span.start, previous_.end}};
  } else {
    report(ErrorKind::UnexpectedText, {start, previous_.end});
  }
  close(node, true);
}

} // namespace aetext::syntax
