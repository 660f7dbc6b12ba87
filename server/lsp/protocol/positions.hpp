#pragma once

#include "base/json.hpp"
#include "base/json_writer.hpp"

#include <aetext/parser/text.hpp>

#include <span>

namespace aetext::lsp {

/// A negative or huge number is clamped.
Position readPosition(Json position);

/// Turns the offsets of one text into the protocol's positions, and back.
class Positions {
public:
  Positions(const Text& text, ColumnUnit unit) : text_(&text), unit_(unit) {}

  /// What lies outside the text is clamped to it.
  Offset offset(Json position) const;
  /// A reversed range is turned round.
  Span span(Json range) const;
  Position position(Offset offset) const { return text_->position(offset, unit_); }

  // Each writes one value, and returns `out`.
  JsonWriter& writePosition(JsonWriter& out, Offset offset) const;
  JsonWriter& writeRange(JsonWriter& out, Span span) const;
  JsonWriter& writeRanges(JsonWriter& out, std::span<const Span> spans) const;
  JsonWriter& writeEdit(JsonWriter& out, const TextEdit& edit) const;
  JsonWriter& writeEdits(JsonWriter& out, std::span<const TextEdit> edits) const;

private:
  const Text* text_;
  ColumnUnit unit_;
};

} // namespace aetext::lsp
