#pragma once

#include <aetext/parser/span.hpp>

namespace aetext::project {

enum class ScriptTokenKind : std::uint8_t { Name, Number, String, Symbol, End };

struct ScriptToken {
  ScriptTokenKind kind = ScriptTokenKind::End;
  bool startsLine = false;
  /// False for a string whose line ends before its closing quote.
  bool closed = true;
  Offset start = 0;
  /// A view of the source.
  std::string_view text;

  bool is(std::string_view wanted) const { return text == wanted; }
  Span span() const { return {start, start + static_cast<Offset>(text.size())}; }
  /// Of a string: between its quotes.
  Span contentSpan() const { return {start + 1, span().end - (closed ? 1 : 0)}; }
};

/// The tokens of an Aego Script, without its comments. The last one is `End`.
std::vector<ScriptToken> lexScript(std::string_view source);

/// Decodes the escapes in what stands between a string's quotes.
std::string decodeScriptString(std::string_view content);

} // namespace aetext::project
