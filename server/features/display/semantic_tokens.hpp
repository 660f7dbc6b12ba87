#pragma once

#include "language/document.hpp"

#include <array>

namespace aetext::features {

enum class TokenType : std::uint8_t {
  Keyword,
  Property,
  String,
  Number,
  Choice,
  Reference,
  Comment,
  // These are the symbols.
  State,
  Param,
  Trigger,
  AnyState,
  /// A component or a script.
  Type,
};

/// For each `TokenType`, the standard name by which every editor's theme has a colour for it.
inline constexpr std::array<std::string_view, 12> tokenTypeNames = {
    "keyword", "property", "string",    "number", "enumMember", "function",
    "comment", "class",    "parameter", "event",  "macro",      "type"};

struct SemanticToken {
  /// Not empty, and on one line.
  Span span;
  TokenType type = TokenType::Keyword;
  bool declares = false;
};

enum class TokenScope : std::uint8_t {
  /// Enough to colour a file in an editor that has no grammar for it.
  Everything,
  /// Only what a grammar cannot know: states, params, triggers, `any`, components and scripts.
  Symbols,
};

/// The tokens that touch `range`, in order and without overlaps.
std::vector<SemanticToken> semanticTokens(const language::Document& document, Span range,
                                          TokenScope scope = TokenScope::Everything);

} // namespace aetext::features
