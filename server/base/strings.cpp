#include "base/strings.hpp"

#include <fmt/format.h>

#include <aetext/parser/literals.hpp>

#include <algorithm>

namespace aetext {

std::string listOf(const std::vector<std::string>& items, std::string_view conjunction) {
  std::string text;
  for (std::size_t index = 0; index < items.size(); ++index) {
    if (index > 0) {
      text += index + 1 < items.size() ? ", " : fmt::format(" {} ", conjunction);
    }
    text += items[index];
  }
  return text;
}

std::string countOf(std::size_t count, std::string_view noun) {
  return std::to_string(count) + " " + std::string(noun) + (count == 1 ? "" : "s");
}

std::string lowerCased(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) {
    c = lowerCased(c);
  }
  return lower;
}

std::vector<std::string_view> piecesOf(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> pieces;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find_first_of(separators, start), text.size());
    pieces.push_back(text.substr(start, end - start));
    start = end + 1;
  }
  return pieces;
}

std::string excerpt(std::string_view text) {
  constexpr std::size_t longest = 60;
  std::size_t end = std::min({text.size(), longest, text.substr(0, longest).find_first_of("\r\n")});
  if (end == text.size()) {
    return std::string(text);
  }
  while (end > 0 && continuesCharacter(text[end])) {
    --end;
  }
  return fmt::format("{}…", text.substr(0, end));
}

std::string withArticle(std::string_view noun) {
  return fmt::format("{}{}", noun.find_first_of("aeiou") == 0 ? "an " : "a ", noun);
}

std::string escapedName(std::string_view name) {
  const std::string quoted = syntax::quote(name);
  return quoted.substr(1, quoted.size() - 2);
}

std::string inQuotes(std::string_view name) {
  constexpr std::size_t enoughToCut = 200;
  return fmt::format("\"{}\"", excerpt(escapedName(name.substr(0, enoughToCut))));
}

std::string didYouMean(std::string_view name) {
  return fmt::format(" Did you mean {}?", inQuotes(name));
}

} // namespace aetext
