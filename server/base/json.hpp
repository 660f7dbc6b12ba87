#pragma once

// Reading JSON, such as a client's messages. For the places of values in a file, see spanned_json.hpp.

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace aetext {

/// A value is missing, or is not of the shape that was asked for. The message names the member.
class JsonShapeError : public std::runtime_error {
public:
  using std::runtime_error::runtime_error;
};

/// A view of a JSON value, which may be absent. Valid while its `JsonDocument` lives.
class Json {
public:
  Json() = default;

  /// Absent if this is no object or lacks the member. `key` must outlive the view, as a literal does.
  Json operator[](const char* key) const;

  /// Present, even if null.
  bool exists() const { return value_ != nullptr; }
  /// Present and not null.
  explicit operator bool() const;
  bool isObject() const;
  bool isArray() const;
  bool isString() const;
  bool isNumber() const;
  bool isBool() const;

  // These throw a `JsonShapeError` for any other shape.
  const std::string& string() const;
  std::int64_t integer() const;
  double number() const;
  bool boolean() const;
  std::vector<Json> items() const;
  std::vector<std::pair<std::string_view, Json>> members() const;

  // These never throw.
  std::string_view stringOr(std::string_view fallback) const;
  bool boolOr(bool fallback) const;
  bool isTrue() const { return boolOr(false); }
  /// Whether this is an array that holds the string `word`.
  bool lists(std::string_view word) const;
  /// As JSON text; `null` if absent.
  std::string text() const;

private:
  friend class JsonDocument;

  Json(const nlohmann::json* value, const char* name) : value_(value), name_(name) {}
  void require(bool holds, std::string_view shape) const;

  const nlohmann::json* value_ = nullptr;
  const char* name_ = "params";
};

class JsonDocument {
public:
  static constexpr unsigned maxDepth = 128;

  /// Empty if `text` is no JSON. A lone surrogate becomes U+FFFD and a byte that is not UTF-8 a question
  /// mark, so that columns count the same as in the sender's copy.
  static std::optional<JsonDocument> parse(std::string text);

  Json root() const { return {value_.get(), "message"}; }
  /// Whether values nested deeper than `maxDepth` were dropped.
  bool tooDeep() const { return tooDeep_; }

private:
  std::shared_ptr<const nlohmann::json> value_;
  bool tooDeep_ = false;
};

} // namespace aetext
