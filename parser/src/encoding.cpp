#include <aetext/parser/encoding.hpp>

#include <optional>

namespace aetext {
namespace {

bool isHighSurrogate(char32_t unit) {
  return unit >= 0xD800 && unit < 0xDC00;
}
bool isLowSurrogate(char32_t unit) {
  return unit >= 0xDC00 && unit < 0xE000;
}

/// Empty unless the bytes are well-formed, so that no character is ever lost.
std::optional<std::string> decodeUtf16(std::string_view bytes, Encoding encoding) {
  if (bytes.size() % 2 != 0) {
    return std::nullopt;
  }
  const std::size_t highByte = encoding == Encoding::Utf16BigEndian ? 0 : 1;
  const auto unitAt = [&](std::size_t at) -> char32_t {
    const auto high = static_cast<unsigned char>(bytes[at + highByte]);
    const auto low = static_cast<unsigned char>(bytes[at + 1 - highByte]);
    return high * 256U + low;
  };
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += 2) {
    char32_t codePoint = unitAt(at);
    if (isHighSurrogate(codePoint) && at + 2 < bytes.size() && isLowSurrogate(unitAt(at + 2))) {
      at += 2;
      codePoint = 0x10000 + ((codePoint - 0xD800) << 10U) + (unitAt(at) - 0xDC00);
    } else if (isHighSurrogate(codePoint) || isLowSurrogate(codePoint)) {
      return std::nullopt;
    }
    appendUtf8(text, codePoint);
  }
  return text;
}

} // namespace

Encoding detectEncoding(std::string_view firstBytes) {
  if (firstBytes.starts_with(byteOrderMark)) {
    return Encoding::Utf8WithMark;
  }
  if (firstBytes.starts_with("\xFF\xFE")) {
    return Encoding::Utf16LittleEndian;
  }
  if (firstBytes.starts_with("\xFE\xFF")) {
    return Encoding::Utf16BigEndian;
  }
  return Encoding::Utf8;
}

DecodedText decodeText(std::string fileBytes) {
  const Encoding encoding = detectEncoding(fileBytes);
  if (encoding == Encoding::Utf16LittleEndian || encoding == Encoding::Utf16BigEndian) {
    fileBytes = decodeUtf16(fileBytes, encoding).value_or(fileBytes);
  }
  if (fileBytes.starts_with(byteOrderMark)) {
    fileBytes.erase(0, byteOrderMark.size());
  }
  return {std::move(fileBytes), encoding};
}

void appendUtf8(std::string& text, char32_t codePoint) {
  if (isHighSurrogate(codePoint) || isLowSurrogate(codePoint)) {
    codePoint = 0xFFFD;
  }
  const auto put = [&](char32_t byte) { text += static_cast<char>(byte); };
  const auto putTail = [&](unsigned shift) { put(0x80U | ((codePoint >> shift) & 0x3FU)); };
  if (codePoint < 0x80) {
    put(codePoint);
    return;
  }
  if (codePoint < 0x800) {
    put(0xC0U | (codePoint >> 6U));
  } else if (codePoint < 0x10000) {
    put(0xE0U | (codePoint >> 12U));
    putTail(6);
  } else {
    put(0xF0U | (codePoint >> 18U));
    putTail(12);
    putTail(6);
  }
  putTail(0);
}

} // namespace aetext
