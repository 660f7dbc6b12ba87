#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace aetext {

/// A byte offset into a text.
using Offset = std::uint32_t;

/// The bytes from `start` up to, but not including, `end`.
struct Span {
  Offset start = 0;
  Offset end = 0;

  static constexpr Span at(Offset offset) { return {offset, offset}; }

  constexpr Offset size() const { return end - start; }
  constexpr bool empty() const { return start == end; }
  constexpr bool contains(Offset offset) const { return start <= offset && offset < end; }
  /// Like `contains`, but a cursor just behind the last byte counts too.
  constexpr bool touches(Offset offset) const { return start <= offset && offset <= end; }
  constexpr bool touches(Span other) const { return start <= other.end && other.start <= end; }
  constexpr Span shifted(Offset by) const { return {start + by, end + by}; }

  friend constexpr bool operator==(Span, Span) = default;
};

struct TextEdit {
  Span span;
  std::string text;

  friend bool operator==(const TextEdit&, const TextEdit&) = default;
};

/// Applies edits that do not overlap and all refer to `text`. Insertions at one place keep their order.
std::string applyEdits(std::string_view text, std::vector<TextEdit> edits);

} // namespace aetext
