#include "language/codes.hpp"

namespace aetext::language {

const CodeInfo& infoFor(Code code) {
  return codeTable()[static_cast<std::size_t>(code)];
}

std::optional<Code> codeNamed(std::string_view name) {
  for (const CodeInfo& info : codeTable()) {
    if (info.name == name) {
      return info.code;
    }
  }
  return std::nullopt;
}

std::string_view wordFor(Severity severity) {
  constexpr std::string_view words[] = {"error", "warning", "hint"};
  return words[static_cast<std::size_t>(severity)];
}

} // namespace aetext::language
