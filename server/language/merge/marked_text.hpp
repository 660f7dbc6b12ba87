#pragma once

#include "language/merge/inputs.hpp"
#include "language/merge/merge.hpp"

#include <set>

namespace aetext::language {

/// A set of the result's two views, one bit for each.
using Views = unsigned;
inline constexpr Views bothViews = 3;
constexpr Views viewOf(Side side) {
  return 1U << side;
}

/// Takes the text of two views piece by piece, and puts git's markers round the lines in which they differ.
class MarkedText {
public:
  MarkedText(std::string_view lineEnding, std::size_t markerSize);

  void append(Views views, std::string_view text);
  /// Appends a space if a word that came next would run into the last one.
  void endWord(Views views);
  /// Says why the last piece is not in both views. A reason that has been given is not repeated.
  void explain(std::string reason);

  const std::string& ourView() const { return ourView_; }
  Merged finish();

private:
  void open();
  std::string_view appendToConflict(Views views, std::string_view text);
  void close();

  std::string_view lineEnding_;
  std::size_t markerSize_;
  Merged merged_;
  std::string ourView_;
  std::array<char, 2> lastBytes_ = {' ', ' '};
  /// The lines of a conflict that has not ended yet.
  std::optional<std::array<std::string, 2>> sides_;
  std::vector<std::string> openReasons_;
  std::set<std::string> reasonsGiven_;
  /// The text has so many lines before this offset.
  std::size_t countedLines_ = 0;
  std::size_t countedBytes_ = 0;
};

} // namespace aetext::language
