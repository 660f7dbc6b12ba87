#include "base/glob.hpp"

#include "base/strings.hpp"

#include <utf8.h>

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

std::u32string lettersOf(std::string_view name) {
  return utf8::utf8to32(utf8::replace_invalid(name));
}

bool matchesName(std::string_view name, std::string_view pattern) {
  return matchesWildcards(lettersOf(name), lettersOf(pattern), U'*',
                          [](char32_t letter, char32_t step) { return step == U'?' || step == letter; });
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
