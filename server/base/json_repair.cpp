#include "base/json_repair.hpp"

#include "base/json.hpp"
#include "base/strings.hpp"
#include "base/utf8.hpp"

#include <algorithm>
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

/// Returns where the escape at `at` ends.
std::size_t mendEscape(std::string& text, std::size_t at) {
  const auto isHigh = [](unsigned unit) { return (unit & 0xFC00U) == 0xD800U; };
  const auto isLow = [](unsigned unit) { return (unit & 0xFC00U) == 0xDC00U; };
  const unsigned unit = escapedUnitAt(text, at);
  if (isHigh(unit) && isLow(escapedUnitAt(text, at + unicodeEscapeSize))) {
    return at + 2 * unicodeEscapeSize;
  }
  if (isHigh(unit) || isLow(unit)) {
    text.replace(at, unicodeEscapeSize, "\\uFFFD");
  }
  return at + 2;
}

/// Returns where the character at `at` ends.
std::size_t mendCharacter(std::string& text, std::size_t at) {
  const std::string_view rest = std::string_view(text).substr(at);
  if (const std::size_t size = characterSize(rest)) {
    return at + size;
  }
  const auto continues = [&](std::size_t index) { return continuesCharacter(rest[index]); };
  if (rest.size() >= 3 && rest[0] == '\xED' && continues(1) && continues(2)) {
    text.replace(at, 3, replacementCharacter); // A surrogate that was encoded like a character.
    return at + 3;
  }
  text[at] = '?';
  return at + 1;
}

/// Returns where the string that opens at `at` ends.
std::size_t mendString(std::string& text, std::size_t at) {
  ++at;
  while (at < text.size() && text[at] != '"') {
    if (text[at] == '\\') {
      at = mendEscape(text, at);
    } else if (static_cast<unsigned char>(text[at]) >= 0x80) {
      at = mendCharacter(text, at);
    } else {
      ++at;
    }
  }
  return std::min(at + 1, text.size());
}

} // namespace

bool mendForParsing(std::string& text) {
  bool tooDeep = false;
  std::size_t depth = 0;
  std::size_t deepStart = 0;
  for (std::size_t at = 0; at < text.size();) {
    const char byte = text[at];
    if (byte == '"') {
      at = mendString(text, at);
      continue;
    }
    if (byte == '[' || byte == '{') {
      deepStart = ++depth == JsonDocument::maxDepth + 1 ? at : deepStart;
    } else if ((byte == ']' || byte == '}') && depth > 0 && --depth == JsonDocument::maxDepth) {
      std::fill(&text[deepStart], &text[at], ' ');
      text[at] = '0';
      tooDeep = true;
    }
    ++at;
  }
  if (depth > JsonDocument::maxDepth) {
    text.resize(deepStart);
  }
  return tooDeep;
}

} // namespace aetext
