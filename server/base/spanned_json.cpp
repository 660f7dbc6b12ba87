#include "base/spanned_json.hpp"

#include "base/json_writer.hpp"

#include <nlohmann/json.hpp>

#include <sstream>

namespace aetext {
namespace {

constexpr std::size_t maxJsonDepth = 64;

/// The library's events carry no offsets, but its stream has always just read the token in question.
class SpannedJsonBuilder final : public nlohmann::json::json_sax_t {
public:
  explicit SpannedJsonBuilder(std::string_view text) : text_(text), stream_(std::string(text)) {}

  JsonText build() {
    nlohmann::json::sax_parse(stream_, this);
    return std::move(result_);
  }

  bool null() override { return scalar(); }
  bool boolean(bool /*value*/) override { return scalar(); }
  bool number_integer(number_integer_t /*value*/) override { return scalar(); }
  bool number_unsigned(number_unsigned_t /*value*/) override { return scalar(); }
  bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return scalar(); }
  bool binary(binary_t& /*value*/) override { return scalar(); }
  bool start_object(std::size_t /*size*/) override { return enter(JsonType::Object); }
  bool start_array(std::size_t /*size*/) override { return enter(JsonType::Array); }
  bool end_object() override { return leave(); }
  bool end_array() override { return leave(); }

  bool string(string_t& value) override {
    add(JsonType::String, tokenUpTo(position())).text = value;
    return true;
  }

  bool key(string_t& value) override {
    key_ = value;
    keySpan_ = tokenUpTo(position());
    return true;
  }

  bool parse_error(std::size_t bytesRead, const std::string& /*token*/,
                   const nlohmann::json::exception& error) override {
    // The library opens with its own code and position, and may close by quoting raw bytes.
    std::string_view reason = error.what();
    const std::size_t dash = reason.find(" - ");
    reason.remove_prefix(dash == std::string_view::npos ? reason.find(' ') + 1 : dash + 3);
    const auto end = static_cast<Offset>(std::min(bytesRead, text_.size()));
    return fail(tokenUpTo(end), reason.substr(0, reason.find("; last read")));
  }

private:
  Offset position() {
    return static_cast<Offset>(stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in));
  }

  Span tokenUpTo(Offset end) {
    const std::size_t start = std::min<std::size_t>(text_.find_first_not_of(" \t\r\n,:", consumed_), end);
    consumed_ = end;
    return {static_cast<Offset>(start), end};
  }

  JsonValue& add(JsonType type, Span span) {
    JsonValue& value = open_.empty() ? result_.root : open_.back()->items.emplace_back();
    value.type = type;
    value.span = span;
    value.key = std::exchange(key_, {});
    value.keySpan = std::exchange(keySpan_, {});
    return value;
  }

  bool scalar() {
    // To find a number's end the library reads one byte more.
    const std::size_t last = text_.find_last_not_of(" \t\r\n,]}", position() - 1);
    add(JsonType::OtherScalar, tokenUpTo(static_cast<Offset>(last + 1)));
    return true;
  }

  bool enter(JsonType type) {
    const Span bracket = tokenUpTo(position());
    if (open_.size() == maxJsonDepth) {
      return fail(bracket, "it is nested too deeply");
    }
    open_.push_back(&add(type, bracket));
    return true;
  }

  bool leave() {
    open_.back()->span.end = tokenUpTo(position()).end;
    open_.pop_back();
    return true;
  }

  bool fail(Span span, std::string_view reason) {
    result_.error = JsonError{span, std::string(reason)};
    return false;
  }

  std::string_view text_;
  std::istringstream stream_;
  JsonText result_;
  std::vector<JsonValue*> open_;
  std::string key_;
  Span keySpan_;
  Offset consumed_ = 0;
};

} // namespace

const JsonValue& JsonValue::operator[](std::string_view name) const {
  static const JsonValue absent;
  const auto found =
      std::find_if(items.begin(), items.end(), [&](const JsonValue& item) { return item.key == name; });
  return found == items.end() ? absent : *found;
}

JsonText parseJson(std::string_view text) {
  return SpannedJsonBuilder(text).build();
}

std::string quoteJson(std::string_view content) {
  return JsonWriter().value(content).take();
}

} // namespace aetext
