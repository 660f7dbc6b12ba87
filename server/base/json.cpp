#include "base/json.hpp"

#include "base/lone_surrogates.hpp"

#include <nlohmann/json.hpp>
#include <utf8.h>

#include <algorithm>
#include <cmath>

namespace aetext {
namespace {

/// One mark for each byte, which `utf8::replace_invalid` does not give.
void markInvalidBytes(std::string& text) {
  for (auto at = utf8::find_invalid(text.begin(), text.end()); at != text.end();
       at = utf8::find_invalid(at, text.end())) {
    *at = '?';
  }
}

/// The library parses any depth, but writes by recursion. Returns whether anything was dropped.
bool dropDeeperThan(unsigned depth, nlohmann::json& value) {
  if (!value.is_structured()) {
    return false;
  }
  if (depth == 0) {
    value = nullptr;
    return true;
  }
  bool dropped = false;
  for (nlohmann::json& child : value) {
    dropped = dropDeeperThan(depth - 1, child) || dropped;
  }
  return dropped;
}

} // namespace

std::optional<JsonDocument> JsonDocument::parse(std::string text) {
  replaceLoneSurrogates(text);
  markInvalidBytes(text);
  nlohmann::json value = nlohmann::json::parse(text, nullptr, false);
  if (value.is_discarded()) {
    return std::nullopt;
  }
  JsonDocument document;
  document.tooDeep_ = dropDeeperThan(maxDepth, value);
  document.value_ = std::make_shared<nlohmann::json>(std::move(value));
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
    throw JsonShapeError("`" + std::string(name_) + "` " + fault + ".");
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

} // namespace aetext
