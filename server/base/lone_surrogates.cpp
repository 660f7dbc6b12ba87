#include "base/lone_surrogates.hpp"

#include <charconv>

namespace aetext {
namespace {

constexpr std::size_t unicodeEscapeSize = 6;

/// The code unit of the `\uXXXX` at `at`; 0 if there is none.
unsigned escapedUnitAt(const std::string& text, std::size_t at) {
  if (at + unicodeEscapeSize > text.size() || text[at] != '\\' || text[at + 1] != 'u') {
    return 0;
  }
  unsigned unit = 0;
  const char* end = text.data() + at + unicodeEscapeSize;
  return std::from_chars(text.data() + at + 2, end, unit, 16).ptr == end ? unit : 0;
}

void replaceEscapedHalves(std::string& json) {
  const auto isHigh = [](unsigned unit) { return (unit & 0xFC00U) == 0xD800U; };
  const auto isLow = [](unsigned unit) { return (unit & 0xFC00U) == 0xDC00U; };
  for (std::size_t at = json.find('\\'); at != std::string::npos; at = json.find('\\', at + 2)) {
    const unsigned unit = escapedUnitAt(json, at);
    if (isHigh(unit) && isLow(escapedUnitAt(json, at + unicodeEscapeSize))) {
      at += unicodeEscapeSize;
    } else if (isHigh(unit) || isLow(unit)) {
      json.replace(at, unicodeEscapeSize, "\\uFFFD");
    }
  }
}

/// A half may also come encoded like a character, in three bytes.
void replaceEncodedHalves(std::string& json) {
  const auto within = [&](std::size_t at, unsigned first, unsigned last) {
    const unsigned byte = at < json.size() ? static_cast<unsigned char>(json[at]) : 0U;
    return first <= byte && byte <= last;
  };
  for (std::size_t at = json.find('\xED'); at != std::string::npos; at = json.find('\xED', at + 1)) {
    if (within(at + 1, 0xA0, 0xBF) && within(at + 2, 0x80, 0xBF)) {
      json.replace(at, 3, "\uFFFD");
    }
  }
}

} // namespace

void replaceLoneSurrogates(std::string& json) {
  replaceEscapedHalves(json);
  replaceEncodedHalves(json);
}

} // namespace aetext
