#pragma once

#include "base/strings.hpp"

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace aetext::features {

/// Markdown that shows `text` as it is: never as HTML, a link, an icon or a second line.
std::string escapeMarkdown(std::string_view text);

/// The same in bold, or between quotes where Markdown cannot make it bold.
std::string boldName(std::string_view name);

/// Our own Markdown without its marks, for a client that shows plain text.
std::string stripMarkdown(std::string_view markdown);

inline constexpr std::size_t maxListedInHover = 12;

/// A paragraph with a count, and the first few `items` as a list.
template <typename Item, typename Describe>
std::string countedList(const std::vector<Item>& items, std::string_view noun, const Describe& describeItem) {
  std::string markdown = "\n\n" + countOf(items.size(), noun);
  for (std::size_t index = 0; index < std::min(items.size(), maxListedInHover); ++index) {
    markdown += "\n- " + describeItem(items[index]);
  }
  return items.size() > maxListedInHover ? markdown + "\n- …" : markdown;
}

} // namespace aetext::features
