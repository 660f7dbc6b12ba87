#pragma once

#include <aetext/parser/span.hpp>

namespace aetext::syntax {

/// What is wrong. The wording is left to the caller, who knows what the blocks mean.
/// Where something is missing, the span is the token before the gap, unless a comment says otherwise.
enum class ErrorKind : std::uint8_t {
  // Text that the parser reads past as if it were white space.
  LineComment,
  BlockComment,
  ForeignSpace,
  ByteOrderMark,
  Semicolon,
  /// The `<<<<<<<` line. The first side of a conflict is parsed.
  ConflictStart,
  /// From `=======` to the end of the `>>>>>>>` line. Reported only if no start comes before it.
  ConflictRest,

  // Faults inside one token, which is the span.
  ForeignQuotes,
  MissingOpeningQuote,
  MissingClosingQuote,
  /// The span is the escape.
  BadEscape,
  BadNumber,
  LeadingDot,
  NumberOutOfRange,
  NumberSuffix,
  DecimalComma,
  BadColor,
  UnquotedLabel,
  /// Text such as `a-b` or `Бег`, which is a value only between quotes.
  UnquotedValue,
  /// Text such as `>=` where a value belongs.
  SymbolValue,
  ColonForEquals,
  TrailingComma,
  SeparatingComma,

  // Faults of structure.
  UnexpectedText,
  MissingRoot,
  MissingEquals,
  /// A name with neither `=` nor a value.
  IncompletePair,
  MissingValue,
  MissingComma,
  /// The span is the list's first item.
  MissingOpeningBracket,
  MissingClosingBracket,
  /// The span is the whole reference.
  BadReference,
  MissingOpeningBrace,
  /// Both braces of a block.
  MissingBody,
  /// The span is the opening brace.
  MissingClosingBrace,
  /// A `}` that would end the root before the end of the file.
  EarlyClosingBrace,
  MissingRootBrace,

  // Faults that stop the parser from looking further.
  Utf16,
  TooLarge,
  TooDeep,
};

struct SyntaxError {
  ErrorKind kind = ErrorKind::UnexpectedText;
  Span span;

  friend bool operator==(const SyntaxError&, const SyntaxError&) = default;
};

} // namespace aetext::syntax
