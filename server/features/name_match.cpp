#include "features/name_match.hpp"

#include "base/strings.hpp"

#include <algorithm>

namespace aetext::features {
namespace {

bool equalInAnyCase(char left, char right) {
  return lowerCased(left) == lowerCased(right);
}

bool holdsInOrder(std::string_view label, std::string_view letters) {
  for (const char byte : label) {
    if (!letters.empty() && equalInAnyCase(byte, letters.front())) {
      letters.remove_prefix(1);
    }
  }
  return letters.empty();
}

Match matchWholeName(std::string_view label, std::string_view typed) {
  if (typed.empty()) {
    return Match::Prefix;
  }
  if (label == typed) {
    return Match::Exact;
  }
  if (label.starts_with(typed)) {
    return label[typed.size()] == '.' ? Match::Stem : Match::Prefix;
  }
  if (!holdsInOrder(label, typed)) {
    return Match::None;
  }
  const auto found = std::search(label.begin(), label.end(), typed.begin(), typed.end(), equalInAnyCase);
  if (found == label.end()) {
    return Match::Scattered;
  }
  return found == label.begin() ? Match::PrefixInOtherCase : Match::Inside;
}

} // namespace

Match matchName(std::string_view label, std::string_view typed, char mark) {
  const Match whole = matchWholeName(label, typed);
  const std::size_t last = whole == Match::None ? std::string_view::npos : label.rfind(mark);
  return last == std::string_view::npos ? whole
                                        : std::min(whole, matchWholeName(label.substr(last + 1), typed));
}

} // namespace aetext::features
