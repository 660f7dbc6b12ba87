#pragma once

#include "features/review/review.hpp"
#include "support/catch.hpp"

namespace aetext::testing {

/// Each statement of the review, and then that of the boxes.
inline std::vector<std::string> reviewed(const std::string& oldText, const std::string& newText,
                                         const project::Project* game = nullptr) {
  const language::Document before(oldText);
  const language::Document after(newText);
  REQUIRE(features::whyNotComparable(before, after).empty());
  const features::Review review = features::reviewOf(before, after, [game] { return game; });
  std::vector<std::string> statements;
  statements.reserve(review.differences.size() + 1);
  for (const features::Difference& difference : review.differences) {
    statements.push_back(difference.text);
  }
  if (review.movedBoxes > 0) {
    statements.push_back(features::movedBoxesText(review.movedBoxes));
  }
  return statements;
}

} // namespace aetext::testing
