#pragma once

// Unlike <cctype>, these ignore the locale.

namespace aetext::lsp {

constexpr char lowerAscii(char byte) {
  return byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
}

constexpr bool isAsciiLetter(char byte) {
  return lowerAscii(byte) >= 'a' && lowerAscii(byte) <= 'z';
}

constexpr bool isAsciiDigit(char byte) {
  return byte >= '0' && byte <= '9';
}

} // namespace aetext::lsp
