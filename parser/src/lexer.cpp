#include "lexer.hpp"

#include "characters.hpp"
#include "quote_repair.hpp"

#include <aetext/parser/literals.hpp>

#include <algorithm>
#include <charconv>

namespace aetext::syntax {
namespace {

constexpr std::uint32_t tabColumns = 4;

bool fitsInt64(std::string_view text) {
  if (text.starts_with('+')) {
    text.remove_prefix(1);
  }
  std::int64_t value = 0;
  return std::from_chars(text.data(), text.data() + text.size(), value).ec == std::errc();
}

} // namespace

void Lexer::forgetConsumed() {
  // Waiting until half are consumed keeps one long line from being moved once for each block on it.
  constexpr std::size_t batch = 512;
  if (next_ >= batch && next_ >= tokens_.size() / 2) {
    tokens_.erase(tokens_.begin(), tokens_.begin() + static_cast<std::ptrdiff_t>(next_));
    next_ = 0;
  }
}

void Lexer::stop() {
  tokens_.resize(next_);
  at_ = size();
}

Offset Lexer::reach() const {
  if (at_ >= size() || noCommentCloser_ || noConflictCloser_) {
    return size() + 1;
  }
  return std::max(at_, carriageEndsLinesUntil_);
}

void Lexer::takeForeignText(Offset end, std::vector<SyntaxError>& errors) {
  while (foreignTextTaken_ < foreignText_.size() && foreignText_[foreignTextTaken_].span.start < end) {
    errors.push_back(foreignText_[foreignTextTaken_++]);
  }
}

Offset Lexer::endOfLine(Offset from) const {
  while (from < size() && !isLineEnd(text_[from])) {
    ++from;
  }
  return from;
}

void Lexer::lexLine() {
  if (at_ >= size()) {
    line_ = {0, true, false};
    add(Kind::None, at_);
    return;
  }
  if (tryLine(std::nullopt)) {
    return;
  }
  if (at_ >= carriageEndsLinesUntil_) {
    carriageEndsLinesUntil_ = static_cast<Offset>(std::min(text_.find('\n', at_), text_.size())) + 1;
    if (tryLine(std::nullopt)) {
      return;
    }
  }
  tryLine(guessBrokenString(text_, {at_, endOfLine(at_)}));
}

bool Lexer::tryLine(std::optional<SyntaxError> brokenString) {
  const Offset start = at_;
  const LineState lineAtStart = line_;
  const std::size_t tokenCount = tokens_.size();
  const std::size_t foreignCount = foreignText_.size();
  const Offset brokenStart = brokenString ? brokenString->span.start : size();
  while (at_ < size()) {
    if (at_ == brokenStart && !brokenString->span.empty()) {
      add(Kind::String, brokenString->span.end, brokenString->kind);
      continue;
    }
    const Outcome outcome = lexToken();
    if (outcome == Outcome::LineDone) {
      break;
    }
    if (outcome == Outcome::OpenString && brokenString) {
      // One assumed quote was not enough.
      add(Kind::String, guessStringEnd(text_, {at_, at_ + 1}), ErrorKind::MissingClosingQuote);
    } else if (outcome == Outcome::OpenString) {
      at_ = start;
      line_ = lineAtStart;
      tokens_.resize(tokenCount);
      foreignText_.resize(foreignCount);
      return false;
    }
  }
  return true;
}

inline Lexer::Outcome Lexer::lexToken() {
  const char first = byteAt(at_);
  const auto punctuation = [&](Kind kind) {
    add(kind, at_ + 1);
    return Outcome::Continue;
  };
  if (isNameStart(first)) {
    Offset end = at_ + 1;
    while (isNamePart(byteAt(end))) {
      ++end;
    }
    add(Kind::Name, end);
    return Outcome::Continue;
  }
  switch (first) {
  case ' ':
  case '\t':
    if (line_.atStart) {
      line_.indent += first == ' ' ? 1 : tabColumns;
    }
    ++at_;
    return Outcome::Continue;
  case '\n':
    line_ = {};
    ++at_;
    return Outcome::LineDone;
  case '\r':
    line_ = {0, true, false};
    ++at_;
    return at_ <= carriageEndsLinesUntil_ ? Outcome::LineDone : Outcome::Continue;
  case '"':
    return lexString();
  case '=':
    return line_.atStart && lexConflictMarker() ? Outcome::LineDone : punctuation(Kind::Equals);
  case ',':
    return punctuation(Kind::Comma);
  case '{':
    return punctuation(Kind::LeftBrace);
  case '}':
    return punctuation(Kind::RightBrace);
  case '[':
    return punctuation(Kind::LeftBracket);
  case ']':
    return punctuation(Kind::RightBracket);
  case '(':
    return punctuation(Kind::LeftParen);
  case ')':
    return punctuation(Kind::RightParen);
  default:
    break;
  }
  if (isDigit(first) || first == '-' || first == '+' || (first == '.' && isDigit(byteAt(at_ + 1)))) {
    lexNumber();
    return Outcome::Continue;
  }
  return lexForeign();
}

void Lexer::lexNumber() {
  Offset end = at_;
  const auto skipSign = [&] { end += byteAt(end) == '-' || byteAt(end) == '+' ? 1 : 0; };
  const auto skipDigits = [&] {
    const Offset start = end;
    while (isDigit(byteAt(end))) {
      ++end;
    }
    return end - start;
  };
  skipSign();
  Offset digits = skipDigits();
  Kind kind = Kind::Int;
  if (byteAt(end) == '.') {
    ++end;
    digits += skipDigits();
    kind = Kind::Float;
  }
  const bool hasExponent = byteAt(end) == 'e' || byteAt(end) == 'E';
  // In `1exitTime=2` the engine takes the `e` for an exponent. Leaving it to the name keeps that attribute.
  if (digits == 0 || (hasExponent && isNameStart(byteAt(end + 1)))) {
    return add(Kind::Junk, end, ErrorKind::BadNumber);
  }
  if (hasExponent) {
    ++end;
    skipSign();
    if (skipDigits() == 0) {
      return add(Kind::Junk, end, ErrorKind::BadNumber);
    }
    kind = Kind::Float;
  }
  if (byteAt(at_) == '.') {
    return add(Kind::Junk, end, ErrorKind::LeadingDot);
  }
  constexpr Offset digitsThatAlwaysFit = 18;
  if (hasExponent || digits > digitsThatAlwaysFit) {
    const std::string_view number = text_.substr(at_, end - at_);
    if (kind == Kind::Int ? !fitsInt64(number) : !parseNumber(number)) {
      return add(Kind::Junk, end, ErrorKind::NumberOutOfRange);
    }
  }
  add(kind, end);
}

Lexer::Outcome Lexer::lexString() {
  std::optional<ErrorKind> fault;
  for (Offset end = at_ + 1; end < size(); ++end) {
    const char c = byteAt(end);
    if (c == '"') {
      add(Kind::String, end + 1, fault);
      return Outcome::Continue;
    }
    if (c == '\n' || (c == '\r' && end < carriageEndsLinesUntil_)) {
      break;
    }
    if (c == '\\' && escapeLength(text_.substr(end)) > 0) {
      ++end;
    } else if (c == '\\') {
      fault = ErrorKind::BadEscape;
    }
  }
  return Outcome::OpenString;
}

} // namespace aetext::syntax
