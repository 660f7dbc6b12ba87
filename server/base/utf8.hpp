#pragma once

#include <string_view>

namespace aetext {

inline constexpr std::string_view replacementCharacter = "\xEF\xBF\xBD";

/// The size of the well-formed UTF-8 character that starts `text`, which is not empty; 0 if there is none.
inline std::size_t characterSize(std::string_view text) {
  const auto byteAt = [&](std::size_t index) -> unsigned {
    return index < text.size() ? static_cast<unsigned char>(text[index]) : 0U;
  };
  const auto continues = [&](std::size_t index) { return (byteAt(index) & 0xC0U) == 0x80U; };
  const unsigned lead = byteAt(0);
  if (lead < 0x80) {
    return 1;
  }
  if (lead < 0xC2 || lead > 0xF4 || !continues(1)) {
    return 0;
  }
  if (lead < 0xE0) {
    return 2;
  }
  const unsigned second = byteAt(1);
  const bool overlong = (lead == 0xE0 && second < 0xA0) || (lead == 0xF0 && second < 0x90);
  const bool noScalar = (lead == 0xED && second > 0x9F) || (lead == 0xF4 && second > 0x8F);
  if (overlong || noScalar || !continues(2)) {
    return 0;
  }
  if (lead < 0xF0) {
    return 3;
  }
  return continues(3) ? 4 : 0;
}

} // namespace aetext
