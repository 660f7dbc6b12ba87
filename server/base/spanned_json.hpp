#pragma once

// JSON that knows where each value is written, for diagnostics and minimal edits.

#include <aetext/parser/span.hpp>

#include <optional>

namespace aetext {

enum class JsonType : std::uint8_t { Absent, Object, Array, String, OtherScalar };

struct JsonValue {
  JsonType type = JsonType::Absent;
  Span span;
  /// A string's content.
  std::string text;
  /// Of an array or an object.
  std::vector<JsonValue> items;
  /// For a member of an object.
  std::string key;
  Span keySpan;

  /// The member of that name, or an absent value.
  const JsonValue& operator[](std::string_view name) const;
};

struct JsonError {
  Span span;
  std::string message;
};

struct JsonText {
  JsonValue root;
  std::optional<JsonError> error;
};

JsonText parseJson(std::string_view text);

/// A JSON string with that content.
std::string quoteJson(std::string_view content);

} // namespace aetext
