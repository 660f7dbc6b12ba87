#include "cli/output/finding.hpp"

#include "base/strings.hpp"

#include <algorithm>

namespace aetext::cli {
namespace {

/// In bytes, for each of an excerpt's three parts.
constexpr Offset longestExcerptPart = 100;

Offset startOfCharacter(const Text& text, Offset offset) {
  const auto continues = [&] { return continuesCharacter(text.bytes()[offset]); };
  for (int step = 0; step < 3 && offset > 0 && offset < text.size() && continues(); ++step) {
    --offset;
  }
  return offset;
}

} // namespace

Place Place::in(std::string file, const Text& text, Span span) {
  // The file may have shrunk since it was checked.
  const Position start = text.position(std::min(span.start, text.size()), ColumnUnit::Utf32);
  const Position end = text.position(std::min(span.end, text.size()), ColumnUnit::Utf32);
  return {std::move(file), start.line + 1, start.column + 1, end.line + 1, end.column + 1};
}

Excerpt Excerpt::of(const Text& text, Span span) {
  const Span line = text.lineSpan(text.lineOf(std::min(span.start, text.size())));
  const Offset start = std::min(span.start, line.end);
  const auto endOfPart = [&](Offset from, Offset limit) {
    return limit - from > longestExcerptPart ? startOfCharacter(text, from + longestExcerptPart) : limit;
  };
  const Offset first = start - line.start > longestExcerptPart
                           ? startOfCharacter(text, start - longestExcerptPart)
                           : line.start;
  const Offset end = endOfPart(start, std::clamp(span.end, start, line.end));
  const Offset last = endOfPart(end, line.end);
  return {(first > line.start ? "..." : "") + std::string(text.slice({first, start})),
          std::string(text.slice({start, end})),
          std::string(text.slice({end, last})) + (last < line.end ? "..." : "")};
}

Finding Finding::from(const language::Diagnostic& diagnostic, std::string file, const Text& text) {
  return {.code = diagnostic.code,
          .severity = diagnostic.severity,
          .message = diagnostic.message,
          .place = Place::in(std::move(file), text, diagnostic.span),
          .excerpt = Excerpt::of(text, diagnostic.span),
          .hasSafeFix = std::ranges::any_of(diagnostic.fixes, &language::Fix::isSafe)};
}

} // namespace aetext::cli
