#pragma once

#include <array>
#include <string_view>

namespace aetext::syntax {

constexpr bool isDigit(char c) {
  return c >= '0' && c <= '9';
}
constexpr bool isHexDigit(char c) {
  return isDigit(c) || (c >= 'a' && c <= 'f') || (c >= 'A' && c <= 'F');
}
constexpr bool isNameStart(char c) {
  return c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}
constexpr bool isBlank(char c) {
  return c == ' ' || c == '\t';
}
constexpr bool isLineEnd(char c) {
  return c == '\n' || c == '\r';
}
constexpr bool isAscii(char c) {
  return static_cast<unsigned char>(c) < 0x80;
}
constexpr bool isOneOf(char c, std::string_view set) {
  return set.find(c) != std::string_view::npos;
}

inline constexpr std::array<bool, 256> nameParts = [] {
  std::array<bool, 256> table = {};
  for (char c = 0; c < 127; ++c) {
    table[static_cast<unsigned char>(c)] = isNameStart(c) || isDigit(c) || c == '.';
  }
  return table;
}();

constexpr bool isNamePart(char c) {
  return nameParts[static_cast<unsigned char>(c)];
}

/// Quotes of other formats and of word processors.
inline constexpr std::array<std::string_view, 9> foreignQuotes = {"'", "`", "“", "”", "„",
                                                                  "‘", "’", "«", "»"};

/// The bytes of the foreign quote that `text` starts with, or 0.
constexpr std::size_t foreignQuoteAtStart(std::string_view text) {
  for (const std::string_view mark : foreignQuotes) {
    if (text.starts_with(mark)) {
      return mark.size();
    }
  }
  return 0;
}

constexpr std::size_t foreignQuoteAtEnd(std::string_view text) {
  for (const std::string_view mark : foreignQuotes) {
    if (text.ends_with(mark)) {
      return mark.size();
    }
  }
  return 0;
}

/// The bytes of the valid escape that `text` starts with, or 0.
constexpr std::size_t escapeLength(std::string_view text) {
  if (text.size() >= 2 && isOneOf(text[1], "\"\\nt")) {
    return 2;
  }
  const bool isUnicode = text.size() >= 6 && text[1] == 'u' && isHexDigit(text[2]) && isHexDigit(text[3]) &&
                         isHexDigit(text[4]) && isHexDigit(text[5]);
  return isUnicode ? 6 : 0;
}

} // namespace aetext::syntax
