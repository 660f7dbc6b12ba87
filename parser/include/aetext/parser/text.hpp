#pragma once

#include <aetext/parser/span.hpp>

#include <array>

namespace aetext {

/// What a column counts: bytes, UTF-16 code units or code points.
enum class ColumnUnit : std::uint8_t { Utf8, Utf16, Utf32 };

/// Counts from 0.
struct Position {
  std::uint32_t line = 0;
  std::uint32_t column = 0;

  friend constexpr bool operator==(Position, Position) = default;
};

/// Bytes and their lines. A line ends at LF, CRLF or a lone CR. The bytes need not be valid UTF-8.
///
/// Const members fill caches, so one thread at a time may use a `Text`.
class Text {
public:
  explicit Text(std::string bytes = {});

  std::string_view bytes() const { return bytes_; }
  std::string_view slice(Span span) const { return bytes().substr(span.start, span.size()); }
  Offset size() const { return static_cast<Offset>(bytes_.size()); }

  void replace(Span span, std::string_view replacement);

  /// Takes no longer on a very long line than on a short one.
  Position position(Offset offset, ColumnUnit unit) const;
  /// A column past its line stops before the line's ending; a line past the last means the end of the text.
  Offset offset(Position position, ColumnUnit unit) const;

  std::uint32_t lineCount() const;
  std::uint32_t lineOf(Offset offset) const;
  /// Without the line's ending.
  Span lineSpan(std::uint32_t line) const;
  /// The spaces and tabs that open the line of `offset`.
  std::string_view indentAt(Offset offset) const;
  /// How the first line ends; LF if there is only one. Inserted lines should end alike.
  std::string_view lineEnding() const;

private:
  const std::vector<Offset>& lineStarts() const;
  std::uint32_t unitsBefore(Offset offset, ColumnUnit unit) const;

  std::string bytes_;
  /// Empty until a line is asked for.
  mutable std::vector<Offset> lineStarts_;
  /// For each unit, its count before every 256th byte. Only long lines need them.
  mutable std::array<std::vector<std::uint32_t>, 3> unitCheckpoints_;
};

} // namespace aetext
