#include "base/glob.hpp"

#include "base/strings.hpp"

#include <optional>
#include <vector>

namespace aetext {
namespace {

/// Going back only to the latest wildcard is enough, and keeps the work polynomial.
template <typename Sequence, typename Element, typename Fits>
bool matchesWildcards(const Sequence& items, const Sequence& pattern, Element wildcard, Fits fits) {
  std::size_t item = 0;
  std::size_t step = 0;
  std::optional<std::size_t> afterWildcard;
  std::size_t retryItem = 0;
  while (item < items.size()) {
    if (step < pattern.size() && pattern[step] == wildcard) {
      afterWildcard = ++step;
      retryItem = item;
    } else if (step < pattern.size() && fits(items[item], pattern[step])) {
      ++item;
      ++step;
    } else if (afterWildcard) {
      step = *afterWildcard;
      item = ++retryItem;
    } else {
      return false;
    }
  }
  while (step < pattern.size() && pattern[step] == wildcard) {
    ++step;
  }
  return step == pattern.size();
}

bool matchesName(std::string_view name, std::string_view pattern) {
  return matchesWildcards(name, pattern, '*',
                          [](char letter, char step) { return step == '?' || step == letter; });
}

std::vector<std::string_view> namesInPath(std::string_view path) {
  std::vector<std::string_view> names = piecesOf(path, "/\\");
  std::erase_if(names, [](std::string_view name) { return name.empty() || name == "."; });
  return names;
}

} // namespace

bool matchesGlob(std::string_view path, std::string_view pattern) {
  constexpr std::string_view anyFolders = "**";
  std::vector<std::string_view> steps = namesInPath(pattern);
  steps.push_back(anyFolders);
  return matchesWildcards(namesInPath(path), steps, anyFolders, matchesName);
}

} // namespace aetext
