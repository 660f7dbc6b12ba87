#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>

namespace aetext {

/// Writes JSON text straight out, which for a large array is twenty times as fast as building values first.
/// It places the commas; the caller pairs each `begin` with its `end`.
class JsonWriter {
public:
  JsonWriter& beginObject() { return open('{'); }
  JsonWriter& beginObject(std::string_view name) { return key(name).beginObject(); }
  JsonWriter& endObject() { return close('}'); }
  JsonWriter& beginArray() { return open('['); }
  JsonWriter& beginArray(std::string_view name) { return key(name).beginArray(); }
  JsonWriter& endArray() { return close(']'); }

  /// For a name that needs no escapes, such as a literal.
  JsonWriter& key(std::string_view name);
  /// For any name.
  JsonWriter& escapedKey(std::string_view name);

  /// Bytes that are not UTF-8 become U+FFFD.
  JsonWriter& value(std::string_view text);
  JsonWriter& value(const char* text) { return value(std::string_view(text)); }
  JsonWriter& value(bool truth) { return raw(truth ? "true" : "false"); }
  /// Infinity and NaN become null.
  JsonWriter& value(double number);
  JsonWriter& value(float number);
  template <std::integral Integer>
  JsonWriter& value(Integer number) {
    return integer(static_cast<std::int64_t>(number));
  }
  JsonWriter& null() { return raw("null"); }
  /// A value that is JSON text already.
  JsonWriter& raw(std::string_view json);

  template <typename Value>
  JsonWriter& field(std::string_view name, const Value& content) {
    return key(name).value(content);
  }
  /// An array of strings, numbers or bools.
  template <typename Values>
  JsonWriter& array(std::string_view name, const Values& values) {
    beginArray(name);
    for (const auto& content : values) {
      value(content);
    }
    return endArray();
  }

  /// Whether a key, or nothing at all, was written last.
  bool awaitsValue() const { return text_.empty() || text_.back() == ':'; }
  const std::string& text() const { return text_; }
  std::string take() { return std::move(text_); }

private:
  JsonWriter& integer(std::int64_t number);
  JsonWriter& open(char bracket);
  JsonWriter& close(char bracket);
  void separate();

  std::string text_;
  bool afterValue_ = false;
};

} // namespace aetext
