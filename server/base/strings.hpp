#pragma once

// Small helpers for text, mostly that of messages.

#include <string>
#include <string_view>
#include <vector>

namespace aetext {

/// `a`, `a or b`, `a, b or c`, with `conjunction` for the "or".
std::string listOf(const std::vector<std::string>& items, std::string_view conjunction);

/// `a, b and 7 more`: at most `most` of the items, as `nameOf` words them.
template <typename Items, typename NameOf>
std::string listOfFirst(std::size_t most, const Items& items, NameOf nameOf,
                        std::string_view conjunction = "and") {
  std::vector<std::string> names;
  for (const auto& item : items) {
    if (names.size() == most) {
      names.push_back(std::to_string(items.size() - most) + " more");
      break;
    }
    names.emplace_back(nameOf(item));
  }
  return listOf(names, conjunction);
}

/// `1 state`, `2 states`.
std::string countOf(std::size_t count, std::string_view noun);

/// Whether this byte is not the first of its UTF-8 character.
constexpr bool continuesCharacter(char byte) {
  return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

/// ASCII letters only.
constexpr char lowerCased(char c) {
  return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}
std::string lowerCased(std::string_view text);

inline bool equalIgnoringCase(std::string_view first, std::string_view second) {
  return lowerCased(first) == lowerCased(second);
}

/// In either letter case. True for an empty text.
constexpr bool hasOnlyHexDigits(std::string_view text) {
  return text.find_first_not_of("0123456789abcdefABCDEF") == std::string_view::npos;
}

/// What lies between any of the `separators`, as views of `text`. Empty pieces count.
std::vector<std::string_view> piecesOf(std::string_view text, std::string_view separators);

/// Text from a file, cut short if it is long or has several lines.
std::string excerpt(std::string_view text);

/// `a state`, `an event`.
std::string withArticle(std::string_view noun);

/// What stands between the quotes of a string that holds `name`, in aetext and in scripts alike.
std::string escapedName(std::string_view name);

/// A name between quotes for a message, escaped as in a file and cut short if it is very long.
std::string inQuotes(std::string_view name);

/// ` Did you mean "Run"?`, to end a message with.
std::string didYouMean(std::string_view name);

} // namespace aetext
