#pragma once

// Fixtures without counted columns: `‸` marks a cursor, and `«` and `»` enclose a span.

#include <aetext/parser/span.hpp>

#include <ostream>
#include <stdexcept>

namespace aetext {

inline std::ostream& operator<<(std::ostream& out, Span span) {
  return out << span.start << ".." << span.end;
}

} // namespace aetext

namespace aetext::testing {

inline constexpr std::string_view cursorMark = "‸";
inline constexpr std::string_view openingMark = "«";
inline constexpr std::string_view closingMark = "»";

struct Marked {
  explicit Marked(std::string_view fixture) {
    std::vector<std::size_t> open;
    while (!fixture.empty()) {
      const auto here = static_cast<Offset>(text.size());
      if (skip(fixture, cursorMark)) {
        cursors.push_back(here);
      } else if (skip(fixture, openingMark)) {
        open.push_back(spans.size());
        spans.push_back(Span::at(here));
      } else if (!open.empty() && skip(fixture, closingMark)) {
        spans[open.back()].end = here;
        open.pop_back();
      } else {
        text += fixture.front();
        fixture.remove_prefix(1);
      }
    }
    if (!open.empty()) {
      throw std::invalid_argument("A span of the fixture is not closed.");
    }
  }

  /// The first one.
  Offset cursor() const { return cursors.at(0); }
  Span span() const { return spans.at(0); }
  Span whole() const { return {0, static_cast<Offset>(text.size())}; }
  std::string slice(Span part) const { return text.substr(part.start, part.size()); }

  /// Without the marks.
  std::string text;
  std::vector<Offset> cursors;
  /// In the order of their opening marks. They may nest.
  std::vector<Span> spans;

private:
  static bool skip(std::string_view& fixture, std::string_view mark) {
    const bool found = fixture.starts_with(mark);
    fixture.remove_prefix(found ? mark.size() : 0);
    return found;
  }
};

/// `text` with marks around `spans`, so that a failed comparison can be read.
inline std::string withMarks(std::string_view text, const std::vector<Span>& spans) {
  std::vector<TextEdit> marks;
  for (const Span span : spans) {
    marks.push_back({Span::at(span.start), std::string(openingMark)});
    marks.push_back({Span::at(span.end), std::string(closingMark)});
  }
  return applyEdits(text, std::move(marks));
}

} // namespace aetext::testing
