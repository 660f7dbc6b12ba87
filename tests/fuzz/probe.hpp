#pragma once

#include "features/change.hpp"
#include "fuzz/target.hpp"

#include <algorithm>
#include <numeric>
#include <random>

namespace aetext::fuzz {

/// What every answer about a file must keep to.
class Probe {
public:
  Probe(const project::Workspace& workspace, const project::SourceFile& file)
      : workspace_(workspace), file_(file), text_(file.text()), whole_{0, text_.size()} {}

protected:
  /// A replay asks at every offset. A fuzzer finds more in many texts, so it asks at a few that the text
  /// picks.
  std::vector<Offset> cursors() const {
    std::vector<Offset> offsets(whole_.end + 1);
    std::iota(offsets.begin(), offsets.end(), 0);
#ifdef AETEXT_FUZZING
    constexpr std::size_t mostCursors = 6;
    std::shuffle(offsets.begin(), offsets.end(),
                 std::minstd_rand(std::hash<std::string_view>()(text_.bytes())));
    offsets.resize(std::min(offsets.size(), mostCursors));
#endif
    return offsets;
  }

  void inText(Span span) const { require(isInside(span, whole_), "spans lie inside the text"); }

  void onOneLine(Span span) const {
    inText(span);
    require(text_.slice(span).find_first_of("\r\n") == std::string_view::npos, "it is on one line");
  }

  void selects(Span selection, Span span) const {
    inText(span);
    require(isInside(selection, span), "a selection lies inside its span");
  }

  void apart(std::vector<TextEdit> edits) const {
    std::stable_sort(edits.begin(), edits.end(), [](const TextEdit& left, const TextEdit& right) {
      return std::pair(left.span.start, left.span.end) < std::pair(right.span.start, right.span.end);
    });
    Span rest = whole_;
    for (const TextEdit& edit : edits) {
      require(isInside(edit.span, rest), "edits lie inside the text, and do not overlap");
      rest.start = edit.span.end;
    }
  }

  const project::Workspace& workspace_;
  const project::SourceFile& file_;
  const Text& text_;
  Span whole_;
};

} // namespace aetext::fuzz
