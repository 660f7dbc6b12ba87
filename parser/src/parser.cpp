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

} // namespace

void Parser::beginMember(Offset start) {
  output_.members.push_back({start, static_cast<std::uint32_t>(output_.nodes.size())});
  memberStart_ = start;
  errorsBeforeMember_ = output_.errors.size();
  previous_ = Span::at(start);
}

void Parser::endMember() {
  lexer_.takeForeignText(lexer_.peek().span.start, output_.errors);
  if (output_.errors.size() == errorsBeforeMember_) {
    return;
  }
  std::stable_sort(
      output_.errors.begin() + static_cast<std::ptrdiff_t>(errorsBeforeMember_), output_.errors.end(),
      [](const SyntaxError& left, const SyntaxError& right) { return left.span.start < right.span.start; });
}

bool Parser::passCheckpoint() {
  const Token& token = lexer_.peek();
  if (!token.restartable) {
    return true;
  }
  detail::Checkpoint& checkpoint = output_.checkpoints.emplace_back();
  checkpoint.start = token.span.start;
  checkpoint.node = static_cast<std::uint32_t>(output_.nodes.size());
  checkpoint.reach = lexer_.reach();
  checkpoint.indent = token.indent;
  checkpoint.depth = static_cast<std::uint8_t>(depth_ - 1);
  if (!shouldStop_ || !shouldStop_(checkpoint)) {
    return true;
  }
  stoppedAt_ = lexer_.position();
  lexer_.stop();
  return false;
}

bool Parser::layoutDecides() {
  // Where a parse resumes, the checkpoint before has noted it.
  if (!output_.checkpoints.empty()) {
    output_.checkpoints.back().usedLayout = true;
  }
  return rule_ == LayoutRule::On;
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
  const bool memberHasErrors = output_.errors.size() > errorsBeforeMember_;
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
