#include "lsp/protocol/positions.hpp"

#include "lsp/protocol/text_changes.hpp"

#include <algorithm>
#include <charconv>
#include <limits>

namespace aetext::lsp {
namespace {

/// A large file's outline holds over 100,000 positions, so each range is put together on the stack.
class RangeText {
public:
  RangeText() = default;
  RangeText(const RangeText&) = delete;
  RangeText& operator=(const RangeText&) = delete;

  RangeText& add(std::string_view text) {
    end_ = std::copy(text.begin(), text.end(), end_);
    return *this;
  }
  RangeText& add(std::uint32_t number) {
    end_ = std::to_chars(end_, end_ + mostDigits, number).ptr;
    return *this;
  }
  RangeText& add(Position position) {
    return add("{\"line\":").add(position.line).add(",\"character\":").add(position.column).add("}");
  }
  std::string_view view() const { return {bytes_.data(), static_cast<std::size_t>(end_ - bytes_.data())}; }

private:
  static constexpr std::size_t mostDigits = 10;

  std::array<char, 128> bytes_;
  char* end_ = bytes_.data();
};

std::uint32_t readCoordinate(Json number) {
  return static_cast<std::uint32_t>(
      std::clamp<std::int64_t>(number.integer(), 0, std::numeric_limits<std::int32_t>::max()));
}

} // namespace

Position readPosition(Json position) {
  return {readCoordinate(position["line"]), readCoordinate(position["character"])};
}

Offset Positions::offset(Json position) const {
  return text_->offset(readPosition(position), unit_);
}

Span Positions::span(Json range) const {
  const Position start = readPosition(range["start"]);
  return spanBetween(*text_, start, readPosition(range["end"]), unit_);
}

JsonWriter& Positions::writePosition(JsonWriter& out, Offset offset) const {
  RangeText text;
  return out.raw(text.add(position(offset)).view());
}

JsonWriter& Positions::writeRange(JsonWriter& out, Span span) const {
  RangeText text;
  text.add("{\"start\":").add(position(span.start)).add(",\"end\":").add(position(span.end)).add("}");
  return out.raw(text.view());
}

JsonWriter& Positions::writeRanges(JsonWriter& out, std::span<const Span> spans) const {
  out.beginArray();
  for (const Span each : spans) {
    writeRange(out, each);
  }
  return out.endArray();
}

JsonWriter& Positions::writeEdit(JsonWriter& out, const TextEdit& edit) const {
  return writeRange(out.beginObject().key("range"), edit.span).field("newText", edit.text).endObject();
}

JsonWriter& Positions::writeEdits(JsonWriter& out, std::span<const TextEdit> edits) const {
  out.beginArray();
  for (const TextEdit& edit : edits) {
    writeEdit(out, edit);
  }
  return out.endArray();
}

} // namespace aetext::lsp
