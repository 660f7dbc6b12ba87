#include "base/names.hpp"

#include "base/strings.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>
#include <array>
#include <utility>

namespace aetext {
namespace {

constexpr std::array<std::pair<char32_t, char32_t>, 10> unseenRanges{{
    {0x00, 0x20},
    {0x7F, 0xA0},
    {0xAD, 0xAD},
    {0x1680, 0x1680},
    {0x2000, 0x200F},
    {0x2028, 0x202F},
    {0x205F, 0x206F},
    {0x3000, 0x3000},
    {0x3164, 0x3164},
    {0xFEFF, 0xFEFF},
}};

bool isUnseen(char32_t character) {
  return std::any_of(unseenRanges.begin(), unseenRanges.end(), [character](const auto& range) {
    return range.first <= character && character <= range.second;
  });
}

std::u32string charactersOf(std::string_view text) {
  return utf8::utf8to32(utf8::replace_invalid(text));
}

/// With any extension, too.
bool isWindowsDevice(std::string_view name) {
  std::string stem = lowerCased(name.substr(0, name.find('.')));
  stem.erase(stem.find_last_not_of(' ') + 1);
  if (stem.starts_with("com") || stem.starts_with("lpt")) {
    const std::string_view number = std::string_view(stem).substr(3);
    const bool isDigit = number.size() == 1 && number[0] >= '1' && number[0] <= '9';
    return isDigit || number == "¹" || number == "²" || number == "³";
  }
  return stem == "con" || stem == "prn" || stem == "aux" || stem == "nul" || stem == "conin$" ||
         stem == "conout$";
}

} // namespace

bool isBlank(std::string_view name) {
  // An outline asks this of every block, and most names start with a letter.
  if (!name.empty() && name.front() > ' ' && name.front() <= '~') {
    return false;
  }
  const std::u32string characters = charactersOf(name);
  return std::all_of(characters.begin(), characters.end(), isUnseen);
}

bool hasOuterSpace(std::string_view name) {
  const std::u32string characters = charactersOf(name);
  return !characters.empty() && (isUnseen(characters.front()) || isUnseen(characters.back()));
}

std::string objectionToFileName(std::string_view name) {
  // 255, less the `.meta` that goes with it.
  constexpr std::size_t longestName = 250;
  const std::string_view stem = name.substr(0, name.rfind('.'));
  if (hasOuterSpace(name) || hasOuterSpace(stem)) {
    return "A file's name cannot start or end with a space.";
  }
  if (std::any_of(name.begin(), name.end(), [](unsigned char byte) { return byte < ' '; })) {
    return "Windows does not allow a tab, a line break or the like in a file's name.";
  }
  if (const std::size_t at = name.find_first_of(R"(<>:"/\|?*)"); at != std::string_view::npos) {
    return fmt::format("Windows does not allow `{}` in a file's name.", name[at]);
  }
  if (name.ends_with('.')) {
    return "Windows does not allow a name to end with a dot.";
  }
  if (isWindowsDevice(name)) {
    return fmt::format("Windows keeps the name {} for a device.", inQuotes(name.substr(0, name.find('.'))));
  }
  return name.size() > longestName ? fmt::format("A file's name can have at most {} bytes.", longestName)
                                   : "";
}

} // namespace aetext
