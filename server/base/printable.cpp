#include "base/printable.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include <cstdint>
#include <iterator>

namespace aetext {
namespace {

bool steersTerminal(char32_t code) {
  const bool isControl = (code < 0x20 && code != '\t') || (code >= 0x7F && code < 0xA0);
  const bool breaksOrReorders = (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
  return isControl || breaksOrReorders;
}

/// GitHub, Azure and TeamCity obey `##[`, `##vso[` and `##teamcity[` anywhere in a line.
bool continuesCiCommand(std::u32string_view text, std::size_t at) {
  if (at == 0 || text[at] != '#' || text[at - 1] != '#') {
    return false;
  }
  const std::u32string_view rest = text.substr(at + 1);
  return rest.starts_with(U"[") || rest.starts_with(U"vso[") || rest.starts_with(U"teamcity[");
}

template <typename StandIn>
std::string withStandIns(std::string_view text, StandIn standIn) {
  const std::u32string codes = utf8::utf8to32(utf8::replace_invalid(text));
  std::string shown;
  for (std::size_t at = 0; at < codes.size(); ++at) {
    if (steersTerminal(codes[at]) || continuesCiCommand(codes, at)) {
      shown += standIn(codes[at]);
    } else {
      utf8::append(codes[at], std::back_inserter(shown));
    }
  }
  return shown;
}

} // namespace

std::string printable(std::string_view text) {
  return withStandIns(text, [](char32_t /*code*/) { return "\uFFFD"; });
}

std::string printableLines(std::string_view text) {
  return withStandIns(text, [](char32_t code) { return code == '\n' ? "\n" : "\uFFFD"; });
}

std::string printableJson(std::string_view json) {
  return withStandIns(
      json, [](char32_t code) { return fmt::format("\\u{:04x}", static_cast<std::uint32_t>(code)); });
}

} // namespace aetext
