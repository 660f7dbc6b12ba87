#include "lsp/json.hpp"

#include "lsp/request_error.hpp"
#include "lsp/utf8.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace aetext::lsp {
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
  const auto continues = [&](std::size_t index) {
    return (static_cast<unsigned char>(rest[index]) >> 6) == 2;
  };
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

/// Mends the strings, and overwrites each value that lies too deep with a 0 so that the rest of the message,
/// above all its id, can still be read. Returns whether there was such a value.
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

} // namespace

std::optional<JsonDocument> JsonDocument::parse(std::string text) {
  JsonDocument document;
  document.tooDeep_ = mendForParsing(text);
  document.value_ = std::make_shared<nlohmann::json>(nlohmann::json::parse(text, nullptr, false));
  if (document.value_->is_discarded()) {
    return std::nullopt;
  }
  return document;
}

Json Json::operator[](const char* key) const {
  if (!isObject()) {
    // A missing parent is the better thing to name in an error.
    return {nullptr, exists() ? key : name_};
  }
  const auto found = value_->find(std::string_view(key));
  return {found == value_->end() ? nullptr : &*found, key};
}

Json::operator bool() const {
  return exists() && !value_->is_null();
}

bool Json::isObject() const {
  return exists() && value_->is_object();
}

bool Json::isArray() const {
  return exists() && value_->is_array();
}

bool Json::isString() const {
  return exists() && value_->is_string();
}

bool Json::isNumber() const {
  return exists() && value_->is_number();
}

bool Json::isBool() const {
  return exists() && value_->is_boolean();
}

void Json::require(bool holds, std::string_view shape) const {
  if (!holds) {
    const std::string fault = exists() ? "must be " + std::string(shape) : "is missing";
    throw RequestError(ErrorCode::InvalidParams, "`" + std::string(name_) + "` " + fault + ".");
  }
}

const std::string& Json::string() const {
  require(isString(), "a string");
  return value_->get_ref<const std::string&>();
}

std::int64_t Json::integer() const {
  constexpr double largestExact = 9007199254740992.0;
  const double value = number();
  require(value == std::trunc(value), "a whole number");
  return static_cast<std::int64_t>(std::clamp(value, -largestExact, largestExact));
}

double Json::number() const {
  require(isNumber(), "a number");
  return value_->get<double>();
}

bool Json::boolean() const {
  require(isBool(), "true or false");
  return value_->get<bool>();
}

std::vector<Json> Json::items() const {
  require(isArray(), "an array");
  std::vector<Json> items;
  items.reserve(value_->size());
  for (const nlohmann::json& item : *value_) {
    items.push_back({&item, name_});
  }
  return items;
}

std::vector<std::pair<std::string_view, Json>> Json::members() const {
  require(isObject(), "an object");
  std::vector<std::pair<std::string_view, Json>> members;
  for (const auto& [key, value] : value_->get_ref<const nlohmann::json::object_t&>()) {
    members.emplace_back(key, Json(&value, key.c_str()));
  }
  return members;
}

std::string_view Json::stringOr(std::string_view fallback) const {
  return isString() ? std::string_view(string()) : fallback;
}

bool Json::boolOr(bool fallback) const {
  return isBool() ? boolean() : fallback;
}

bool Json::lists(std::string_view word) const {
  return isArray() && std::any_of(value_->begin(), value_->end(), [&](const nlohmann::json& item) {
           return item.is_string() && item.get_ref<const std::string&>() == word;
         });
}

std::string Json::text() const {
  return exists() ? value_->dump() : "null";
}

} // namespace aetext::lsp
