// The part of the lexer that names the habits of other formats. A valid file reaches it only for a colour.

#include "characters.hpp"
#include "lexer.hpp"
#include "quote_repair.hpp"

#include <aetext/parser/encoding.hpp>

namespace aetext::syntax {
namespace {

/// The bytes of the space that `text` starts with, if it is one that the engine does not know.
Offset foreignSpaceAtStart(std::string_view text) {
  static constexpr std::array<std::string_view, 12> spaces = {"\f",     "\v",     "\u0085", "\u00A0",
                                                              "\u00AD", "\u2028", "\u2029", "\u202F",
                                                              "\u205F", "\u2060", "\u3000", byteOrderMark};
  for (const std::string_view space : spaces) {
    if (text.starts_with(space)) {
      return static_cast<Offset>(space.size());
    }
  }
  // U+2000 to U+200F: typographic spaces, joiners and direction marks.
  const bool typographic = text.size() >= 3 && text.starts_with("\xE2\x80") &&
                           (static_cast<unsigned char>(text[2]) & 0xF0U) == 0x80U;
  return typographic ? 3 : 0;
}

} // namespace

void Lexer::skipForeign(ErrorKind kind, Offset end) {
  foreignText_.push_back({kind, {at_, end}});
  line_.restartable = false;
  at_ = end;
}

Lexer::Outcome Lexer::lexForeign() {
  const std::string_view text = rest();
  if (text.starts_with('#')) {
    lexHash();
  } else if (text.starts_with("//")) {
    skipForeign(ErrorKind::LineComment, endOfLine(at_));
  } else if (text.starts_with("/*")) {
    return lexBlockComment();
  } else if (text.starts_with(';')) {
    skipForeign(ErrorKind::Semicolon, at_ + 1);
  } else if (text.starts_with(':')) {
    add(Kind::Equals, at_ + (text.starts_with(":=") ? 2 : 1), ErrorKind::ColonForEquals);
  } else if (line_.atStart && lexConflictMarker()) {
    return Outcome::LineDone;
  } else if (at_ == 0 && text.starts_with(byteOrderMark)) {
    skipForeign(ErrorKind::ByteOrderMark, static_cast<Offset>(byteOrderMark.size()));
  } else if (foreignSpaceAtStart(text) > 0) {
    lexForeignSpace();
  } else if (const std::size_t quoteSize = foreignQuoteAtStart(text); quoteSize > 0) {
    lexForeignString(static_cast<Offset>(quoteSize));
  } else {
    lexJunk();
  }
  return Outcome::Continue;
}

void Lexer::lexHash() {
  constexpr Offset colorSize = 9;
  Offset end = at_ + 1;
  while (isHexDigit(byteAt(end))) {
    ++end;
  }
  if (end - at_ == colorSize) {
    return add(Kind::Color, end);
  }
  while (isNamePart(byteAt(end))) {
    ++end;
  }
  if (!line_.atStart && tokenCount() > 0) {
    const Token& before = *(end_ - 1);
    const bool valueExpected =
        before.kind == Kind::Equals || before.kind == Kind::LeftBracket || before.kind == Kind::Comma;
    if (valueExpected && (end > at_ + 1 || before.span.end == at_)) {
      return add(Kind::Junk, end, ErrorKind::BadColor);
    }
  }
  skipForeign(ErrorKind::LineComment, endOfLine(at_));
}

std::optional<Offset> Lexer::findCloser(std::string_view closer, bool& knownAbsent) {
  const std::size_t found = knownAbsent ? std::string_view::npos : text_.find(closer, at_ + 2);
  knownAbsent = found == std::string_view::npos;
  return knownAbsent ? std::nullopt : std::optional(static_cast<Offset>(found + closer.size()));
}

Lexer::Outcome Lexer::lexBlockComment() {
  const std::optional<Offset> end = findCloser("*/", noCommentCloser_);
  skipForeign(ErrorKind::BlockComment, end ? *end : endOfLine(at_));
  // What follows counts as a line of its own, so that no quote in the comment can upset it.
  return Outcome::LineDone;
}

bool Lexer::lexConflictMarker() {
  const std::string_view text = rest();
  if (text.starts_with("<<<<<<<")) {
    skipForeign(ErrorKind::ConflictStart, endOfLine(at_));
  } else if (text.starts_with("=======") || text.starts_with("|||||||")) {
    skipForeign(ErrorKind::ConflictRest, endOfLine(findCloser(">>>>>>>", noConflictCloser_).value_or(at_)));
  } else if (text.starts_with(">>>>>>>")) {
    skipForeign(ErrorKind::ConflictRest, endOfLine(at_));
  } else {
    return false;
  }
  return true;
}

void Lexer::lexForeignSpace() {
  // Pasted indentation mixes them with plain spaces; the whole run is one mistake.
  Offset end = at_;
  std::uint32_t columns = 0;
  std::uint32_t columnsToEnd = 0;
  for (Offset probe = at_;;) {
    const Offset foreign = foreignSpaceAtStart(text_.substr(probe));
    if (foreign == 0 && byteAt(probe) != ' ') {
      break;
    }
    probe += std::max<Offset>(foreign, 1);
    ++columns;
    if (foreign > 0) {
      end = probe;
      columnsToEnd = columns;
    }
  }
  if (line_.atStart) {
    line_.indent += columnsToEnd;
  }
  skipForeign(ErrorKind::ForeignSpace, end);
}

void Lexer::lexForeignString(Offset quoteSize) {
  const char opener = byteAt(at_);
  for (Offset end = at_ + quoteSize; end < size() && !isLineEnd(text_[end]); ++end) {
    // Word processors pair their quotes freely, also with a straight one. Programmers repeat the opener.
    const char c = text_[end];
    const bool mayClose = isAscii(opener) ? c == opener : !isAscii(c) || c == '"';
    const auto closerSize = static_cast<Offset>(c == '"' ? 1 : foreignQuoteAtStart(text_.substr(end)));
    const bool isApostrophe = c != '"' && isNameStart(byteAt(end + closerSize));
    if (mayClose && closerSize > 0 && (isAscii(opener) || !isApostrophe)) {
      return add(Kind::String, end + closerSize, ErrorKind::ForeignQuotes);
    }
    if (c == '{' || c == '=') {
      break;
    }
  }
  add(Kind::String, guessStringEnd(text_, {at_, at_ + quoteSize}), ErrorKind::ForeignQuotes);
}

void Lexer::lexJunk() {
  const auto continuesJunk = [&](Offset at) {
    const std::string_view text = text_.substr(at);
    return !isNamePart(text[0]) && !isOneOf(text[0], " \t\r\n\"=,{}[]()#/;:") &&
           foreignSpaceAtStart(text) == 0 && foreignQuoteAtStart(text) == 0;
  };
  Offset end = at_ + 1;
  while (end < size() && continuesJunk(end)) {
    ++end;
  }
  add(Kind::Junk, end);
}

} // namespace aetext::syntax
