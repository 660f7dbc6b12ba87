#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace aetext {

/// How a file was saved. The engine reads plain UTF-8 only.
enum class Encoding : std::uint8_t { Utf8, Utf8WithMark, Utf16LittleEndian, Utf16BigEndian };

/// U+FEFF in UTF-8.
inline constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

constexpr std::string_view withoutByteOrderMark(std::string_view bytes) {
  return bytes.substr(bytes.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
}

/// Goes by the byte order mark alone, so the first three bytes of a file are enough.
Encoding detectEncoding(std::string_view firstBytes);

struct DecodedText {
  /// What an editor shows: UTF-8, without a byte order mark. Malformed UTF-16 stays as it is.
  std::string text;
  Encoding encoding = Encoding::Utf8;
};

DecodedText decodeText(std::string fileBytes);

/// A surrogate half becomes U+FFFD.
void appendUtf8(std::string& text, char32_t codePoint);

} // namespace aetext
