#include "base/json_writer.hpp"

#include <utf8.h>

#include <aetext/parser/literals.hpp>

#include <array>
#include <charconv>
#include <cmath>

namespace aetext {
namespace {

void appendJsonEscape(std::string& text, unsigned char byte) {
  constexpr std::string_view shortForms = "\"\\\n\r\t";
  constexpr std::string_view letters = "\"\\nrt";
  constexpr std::string_view digits = "0123456789abcdef";
  if (const std::size_t index = shortForms.find(static_cast<char>(byte)); index != std::string_view::npos) {
    text += {'\\', letters[index]};
  } else {
    text += {'\\', 'u', '0', '0', digits[byte >> 4U], digits[byte & 15U]};
  }
}

} // namespace

JsonWriter& JsonWriter::key(std::string_view name) {
  separate();
  text_ += '"';
  text_ += name;
  text_ += '"';
  text_ += ':';
  afterValue_ = false;
  return *this;
}

JsonWriter& JsonWriter::escapedKey(std::string_view name) {
  value(name);
  text_ += ':';
  afterValue_ = false;
  return *this;
}

JsonWriter& JsonWriter::value(std::string_view text) {
  if (!utf8::is_valid(text)) {
    return value(utf8::replace_invalid(text));
  }
  separate();
  text_ += '"';
  std::size_t copied = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const auto byte = static_cast<unsigned char>(text[at]);
    if (byte < 0x20 || byte == '"' || byte == '\\') {
      text_ += text.substr(copied, at - copied);
      appendJsonEscape(text_, byte);
      copied = at + 1;
    }
  }
  text_ += text.substr(copied);
  return close('"');
}

JsonWriter& JsonWriter::value(double number) {
  return std::isfinite(number) ? raw(syntax::formatNumber(number)) : null();
}

JsonWriter& JsonWriter::value(float number) {
  return std::isfinite(number) ? raw(syntax::formatNumber(number)) : null();
}

JsonWriter& JsonWriter::integer(std::int64_t number) {
  std::array<char, 20> digits{};
  const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
  return raw({digits.data(), static_cast<std::size_t>(end - digits.data())});
}

JsonWriter& JsonWriter::raw(std::string_view json) {
  separate();
  text_ += json;
  afterValue_ = true;
  return *this;
}

JsonWriter& JsonWriter::open(char bracket) {
  separate();
  text_ += bracket;
  afterValue_ = false;
  return *this;
}

JsonWriter& JsonWriter::close(char bracket) {
  text_ += bracket;
  afterValue_ = true;
  return *this;
}

void JsonWriter::separate() {
  if (afterValue_) {
    text_ += ',';
  }
}

} // namespace aetext
