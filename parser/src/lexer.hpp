#pragma once

#include <aetext/parser/node.hpp>
#include <aetext/parser/syntax_error.hpp>

#include <optional>

namespace aetext::syntax {

struct Token {
  Span span;
  /// Of its line, in columns.
  std::uint16_t indent = 0;
  /// `Kind::None` ends the text.
  Kind kind = Kind::None;
  /// The first token of its line.
  bool startsLine = false;
  /// Only spaces and tabs lie between it and an LF, where a lexer can start knowing nothing.
  bool restartable = false;
  /// The parser reports it, unless the token is part of a larger mistake.
  std::optional<ErrorKind> fault;
};

/// Lexes a line at a time, as the parser asks, so that an open quote harms its own line only.
class Lexer {
public:
  /// `text` must be followed by a zero byte, as a `std::string` is. `start` must start a line.
  Lexer(std::string_view text, Offset start);
  Lexer(const Lexer&) = delete;
  Lexer& operator=(const Lexer&) = delete;

  /// How far `peek` can look.
  static constexpr std::size_t lookahead = 2;

  /// Valid until the lexer moves on.
  const Token& peek(std::size_t ahead = 0) const { return next_[ahead]; }
  /// Afterwards `peek` can look that far too.
  Kind kindFarAhead(std::size_t ahead) {
    if (ahead >= static_cast<std::size_t>(end_ - next_)) {
      lexAhead(ahead);
    }
    return next_[ahead].kind;
  }
  void advance() {
    if (++next_ + lookahead >= end_) {
      lexAhead(lookahead);
    }
  }

  /// A place to rewind to, good until `forgetConsumed`.
  std::size_t mark() const { return static_cast<std::size_t>(next_ - buffer_.data()); }
  void rewind(std::size_t mark);
  void forgetConsumed();

  /// Makes the text seem to end here.
  void stop();

  /// No token so far depends on a byte at or past this. One past the size, once the end has been seen.
  Offset reach() const;
  Offset position() const { return at_; }

  /// Moves out the errors for the foreign text before `end`.
  void takeForeignText(Offset end, std::vector<SyntaxError>& errors);

private:
  enum class Outcome : std::uint8_t { Continue, LineDone, OpenString };

  /// What the next token inherits from its line.
  struct LineState {
    std::uint32_t indent = 0;
    bool atStart = true;
    bool restartable = true;
  };

  /// Out of line, so that the parser can inline all else that taking a token needs.
  [[gnu::noinline]] void lexAhead(std::size_t ahead);
  void lexLine();
  /// False if the line ends inside a string.
  bool tryLine(std::optional<SyntaxError> brokenString);
  /// Lexes names, punctuation and plain strings up to anything else, or up to `limit`.
  void lexPlainRun(Offset limit);
  Outcome lexOtherToken();
  void lexNumber();
  Outcome lexString();
  void add(Kind kind, Offset end, std::optional<ErrorKind> fault = std::nullopt);
  void passLineStartTo(Token& token);
  void makeRoom();
  std::size_t tokenCount() const { return static_cast<std::size_t>(end_ - buffer_.data()); }

  // In lexer_foreign.cpp: whatever the engine's lexer would refuse.
  Outcome lexForeign();
  void lexHash();
  Outcome lexBlockComment();
  bool lexConflictMarker();
  void lexForeignSpace();
  void lexForeignString(Offset quoteSize);
  void lexJunk();
  void skipForeign(ErrorKind kind, Offset end);
  /// Searches the rest of the text, but only once in vain.
  std::optional<Offset> findCloser(std::string_view closer, bool& knownAbsent);

  char byteAt(Offset offset) const { return *(text_.data() + offset); }
  std::string_view rest() const { return text_.substr(at_); }
  Offset size() const { return static_cast<Offset>(text_.size()); }
  Offset endOfLine(Offset from) const;

  std::string_view text_;
  Offset at_;
  LineState line_;
  /// A string may hold a lone CR, but up to here a quote is missing, so a CR is taken to end its line.
  Offset carriageEndsLinesUntil_ = 0;
  bool noCommentCloser_ = false;
  bool noConflictCloser_ = false;

  /// Filled through pointers: the vector's own checks took a third of the time of a parse.
  std::vector<Token> buffer_;
  Token* next_;
  Token* end_;
  std::vector<SyntaxError> foreignText_;
  std::size_t foreignTextTaken_ = 0;
};

} // namespace aetext::syntax
