#include "lexer.hpp"

#include "characters.hpp"
#include "quote_repair.hpp"

#include <aetext/parser/literals.hpp>

#include <algorithm>
#include <charconv>
#include <utility>

namespace aetext::syntax {
namespace {

constexpr std::uint32_t tabColumns = 4;
constexpr std::uint32_t maxIndent = 0xFFFF;
constexpr std::size_t firstBufferSize = 128;

/// The kind of token that each byte starts, for those that `lexPlainRun` knows.
constexpr std::array<Kind, 256> plainKinds = [] {
  std::array<Kind, 256> kinds = {};
  for (std::size_t byte = 0; byte < kinds.size(); ++byte) {
    kinds[byte] = isNameStart(static_cast<char>(byte)) ? Kind::Name : Kind::None;
  }
  kinds['"'] = Kind::String;
  kinds['='] = Kind::Equals;
  kinds[','] = Kind::Comma;
  kinds['{'] = Kind::LeftBrace;
  kinds['}'] = Kind::RightBrace;
  kinds['['] = Kind::LeftBracket;
  kinds[']'] = Kind::RightBracket;
  kinds['('] = Kind::LeftParen;
  kinds[')'] = Kind::RightParen;
  return kinds;
}();

/// The bytes that can stand in a string without a second look. The zero that ends the text is not among them.
constexpr std::array<bool, 256> plainStringBytes = [] {
  std::array<bool, 256> plain = {};
  for (std::size_t byte = ' '; byte < plain.size(); ++byte) {
    plain[byte] = byte != '"' && byte != '\\';
  }
  return plain;
}();

/// Member by member: a whole `Token` built on the stack and then copied stalls the processor.
void fill(Token& token, Kind kind, Span span, std::uint16_t indent) {
  token.span.start = span.start;
  token.span.end = span.end;
  token.indent = indent;
  token.kind = kind;
  token.startsLine = false;
  token.restartable = false;
  token.fault.reset();
}

bool fitsInt64(std::string_view text) {
  if (text.starts_with('+')) {
    text.remove_prefix(1);
  }
  std::int64_t value = 0;
  return std::from_chars(text.data(), text.data() + text.size(), value).ec == std::errc();
}

} // namespace

Lexer::Lexer(std::string_view text, Offset start)
    : text_(text), at_(start), buffer_(firstBufferSize), next_(buffer_.data()), end_(buffer_.data()) {
  lexAhead(lookahead);
}

void Lexer::lexAhead(std::size_t ahead) {
  while (static_cast<std::size_t>(end_ - next_) <= ahead) {
    lexLine();
  }
}

void Lexer::rewind(std::size_t mark) {
  next_ = buffer_.data() + mark;
  lexAhead(lookahead);
}

void Lexer::forgetConsumed() {
  // Waiting until half are consumed keeps one long line from being moved once for each block on it.
  if (mark() >= firstBufferSize / 2 && mark() >= tokenCount() / 2) {
    end_ = std::copy(next_, end_, buffer_.data());
    next_ = buffer_.data();
  }
}

void Lexer::stop() {
  end_ = next_;
  at_ = size();
  lexAhead(lookahead);
}

void Lexer::makeRoom() {
  if (const std::size_t count = tokenCount(); count == buffer_.size()) {
    const std::size_t consumed = mark();
    buffer_.resize(2 * count);
    next_ = buffer_.data() + consumed;
    end_ = buffer_.data() + count;
  }
}

void Lexer::passLineStartTo(Token& token) {
  token.startsLine = std::exchange(line_.atStart, false);
  token.restartable = std::exchange(line_.restartable, false) && token.indent < maxIndent;
}

void Lexer::add(Kind kind, Offset end, std::optional<ErrorKind> fault) {
  makeRoom();
  const auto indent = static_cast<std::uint16_t>(std::min(line_.indent, maxIndent));
  fill(*end_, kind, {at_, end}, indent);
  end_->fault = fault;
  passLineStartTo(*end_++);
  at_ = end;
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
  const std::size_t tokensBefore = tokenCount();
  const std::size_t foreignCount = foreignText_.size();
  const Offset brokenStart = brokenString ? brokenString->span.start : size();
  while (at_ < size()) {
    lexPlainRun(at_ <= brokenStart ? brokenStart : size());
    if (at_ >= size()) {
      break;
    }
    if (at_ == brokenStart && !brokenString->span.empty()) {
      add(Kind::String, brokenString->span.end, brokenString->kind);
      continue;
    }
    const Outcome outcome = lexOtherToken();
    if (outcome == Outcome::LineDone) {
      break;
    }
    if (outcome == Outcome::OpenString && brokenString) {
      // One assumed quote was not enough.
      add(Kind::String, guessStringEnd(text_, {at_, at_ + 1}), ErrorKind::MissingClosingQuote);
    } else if (outcome == Outcome::OpenString) {
      at_ = start;
      line_ = lineAtStart;
      end_ = buffer_.data() + tokensBefore;
      foreignText_.resize(foreignCount);
      return false;
    }
  }
  return true;
}

void Lexer::lexPlainRun(Offset limit) {
  const auto byte = [text = text_.data()](Offset offset) { return static_cast<unsigned char>(text[offset]); };
  Offset at = at_;
  for (; line_.atStart && at < limit && isBlank(byteAt(at)); ++at) {
    line_.indent += byte(at) == ' ' ? 1 : tabColumns;
  }
  const auto indent = static_cast<std::uint16_t>(std::min(line_.indent, maxIndent));
  Token* const first = end_;
  Token* const full = buffer_.data() + buffer_.size();
  Token* token = first;
  // An `=` that starts a line may be a conflict marker.
  while (at < limit && token != full && !(line_.atStart && token == first && byte(at) == '=')) {
    const Kind kind = plainKinds[byte(at)];
    Offset end = at + 1;
    if (kind == Kind::Name) {
      while (nameParts[byte(end)]) {
        ++end;
      }
    } else if (kind == Kind::String) {
      while (plainStringBytes[byte(end)]) {
        ++end;
      }
      if (byte(end++) != '"') {
        break;
      }
    } else if (kind == Kind::None) {
      break;
    }
    fill(*token++, kind, {at, end}, indent);
    at = end + (byte(end) == ' ' ? 1 : 0);
  }
  if (token != first) {
    passLineStartTo(*first);
  }
  at_ = at;
  end_ = token;
}

Lexer::Outcome Lexer::lexOtherToken() {
  const char first = byteAt(at_);
  switch (first) {
  case ' ':
  case '\t':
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
    if (line_.atStart && lexConflictMarker()) {
      return Outcome::LineDone;
    }
    add(Kind::Equals, at_ + 1);
    return Outcome::Continue;
  default:
    break;
  }
  if (plainKinds[static_cast<unsigned char>(first)] != Kind::None) {
    // The run stopped only because the buffer was full.
    makeRoom();
    return Outcome::Continue;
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
