#include "language/suggest.hpp"

#include "base/strings.hpp"

#include <algorithm>
#include <numeric>

namespace aetext::language {
namespace {

/// Comparing takes quadratic time, and nobody types a longer name by hand.
constexpr std::size_t longestComparedWord = 80;

} // namespace

// One slip for every three letters is allowed.
NearestWord::NearestWord(std::string_view misspelt) : NearestWord(misspelt, misspelt.size() / 3) {}

NearestWord::NearestWord(std::string_view misspelt, std::size_t mostSlips)
    : word_(lowerCased(misspelt.size() <= longestComparedWord ? misspelt : "")),
      distanceToBeat_(mostSlips + 1) {}

void NearestWord::consider(std::string_view candidate) {
  const std::size_t lengthGap =
      std::max(candidate.size(), word_.size()) - std::min(candidate.size(), word_.size());
  if (word_.empty() || candidate.empty() || lengthGap >= distanceToBeat_) {
    return;
  }
  if (const std::size_t distance = distanceTo(candidate); distance < distanceToBeat_) {
    distanceToBeat_ = distance;
    best_ = candidate;
  }
}

/// The edit distance, where swapped neighbours count as one slip and letter case as none.
std::size_t NearestWord::distanceTo(std::string_view candidate) {
  // Generated names share long prefixes, which cost nothing.
  std::string_view word = word_;
  while (!word.empty() && !candidate.empty() && word[0] == lowerCased(candidate[0])) {
    word.remove_prefix(1);
    candidate.remove_prefix(1);
  }
  const std::size_t width = word.size() + 1;
  rows_.resize(3 * width);
  std::size_t* twoBack = rows_.data();
  std::size_t* previous = twoBack + width;
  std::size_t* current = previous + width;
  std::iota(previous, previous + width, std::size_t{0});
  for (std::size_t row = 1; row <= candidate.size(); ++row) {
    const char letter = lowerCased(candidate[row - 1]);
    current[0] = row;
    for (std::size_t column = 1; column < width; ++column) {
      const std::size_t replaced = previous[column - 1] + (word[column - 1] == letter ? 0 : 1);
      current[column] = std::min({replaced, previous[column] + 1, current[column - 1] + 1});
      if (row > 1 && column > 1 && word[column - 2] == letter &&
          word[column - 1] == lowerCased(candidate[row - 2])) {
        current[column] = std::min(current[column], twoBack[column - 2] + 1);
      }
    }
    if (*std::min_element(current, current + width) >= distanceToBeat_) {
      return distanceToBeat_;
    }
    std::swap(twoBack, previous);
    std::swap(previous, current);
  }
  return previous[width - 1];
}

} // namespace aetext::language
