#pragma once

#include "base/strings.hpp"

#include <algorithm>
#include <string>
#include <string_view>

namespace aetext::features {

/// Markdown that shows `text` as it is: never as HTML, a link, an icon or a second line.
std::string escapeMarkdown(std::string_view text);

/// The same in bold, or between quotes where Markdown cannot make it bold.
std::string boldName(std::string_view name);

/// Our own Markdown without its marks, for a client that shows plain text.
std::string stripMarkdown(std::string_view markdown);

inline constexpr std::size_t maxListedInHover = 12;

/// A line for each of the first few `items`, and one that counts the rest.
template <typename Items, typename Describe>
std::string bulletList(const Items& items, const Describe& describeItem) {
  std::string markdown;
  for (std::size_t index = 0; index < std::min(items.size(), maxListedInHover); ++index) {
    markdown += "\n- " + describeItem(items[index]);
  }
  if (items.size() > maxListedInHover) {
    markdown += "\n- and " + std::to_string(items.size() - maxListedInHover) + " more";
  }
  return markdown;
}

/// The same as a paragraph, under a count of them all.
template <typename Items, typename Describe>
std::string countedList(const Items& items, std::string_view noun, const Describe& describeItem) {
  return "\n\n" + countOf(items.size(), noun) + bulletList(items, describeItem);
}

} // namespace aetext::features
