#pragma once

#include "project/scripts/script_lexer.hpp"

#include <algorithm>
#include <string_view>
#include <vector>

namespace aetext::project {

/// A place in a script's tokens. It never passes the last one, `End`.
class ScriptCursor {
public:
  explicit ScriptCursor(std::string_view source) : tokens_(lexScript(source)) {}

  const std::vector<ScriptToken>& tokens() const { return tokens_; }
  std::size_t position() const { return next_; }

  const ScriptToken& peek(std::size_t ahead = 0) const {
    return tokens_[std::min(next_ + ahead, tokens_.size() - 1)];
  }
  bool atEnd() const { return peek().kind == ScriptTokenKind::End; }
  bool atName() const { return peek().kind == ScriptTokenKind::Name; }
  template <typename... Words>
  bool atAny(const Words&... words) const {
    const ScriptToken& token = peek();
    return (token.is(words) || ...);
  }
  /// Statements end with their line.
  template <typename... Words>
  bool continuesWith(const Words&... words) const {
    return !peek().startsLine && atAny(words...);
  }

  const ScriptToken& take() { return atEnd() ? peek() : tokens_[next_++]; }
  void skip(std::size_t count) { next_ = std::min(next_ + count, tokens_.size() - 1); }
  bool accept(std::string_view word) {
    const bool found = peek().is(word);
    skip(found ? 1 : 0);
    return found;
  }
  /// Of the tokens that were taken since that position.
  Span spanSince(std::size_t start) const {
    return next_ > start ? Span{tokens_[start].start, tokens_[next_ - 1].span().end} : Span();
  }

private:
  std::vector<ScriptToken> tokens_;
  std::size_t next_ = 0;
};

} // namespace aetext::project
