#include "features/markdown.hpp"

#include <algorithm>

namespace aetext::features {

std::string escapeMarkdown(std::string_view text) {
  // `$` starts an icon or a formula; `:`, `@` and `www.` turn plain text into a link.
  constexpr std::string_view marks = "\\`*_[]()<>&#!|~$:@";
  std::string markdown;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char byte = text[at];
    if (marks.find(byte) != std::string_view::npos || (byte == '.' && text.substr(0, at).ends_with("www"))) {
      markdown += '\\';
    }
    markdown += static_cast<unsigned char>(byte) < ' ' ? ' ' : byte;
  }
  return markdown;
}

std::string boldName(std::string_view name) {
  // Markdown does not close a `**` that follows a space.
  const bool canBeBold = !name.empty() && static_cast<unsigned char>(name.front()) > ' ' &&
                         static_cast<unsigned char>(name.back()) > ' ';
  return canBeBold ? "**" + escapeMarkdown(name) + "**" : "\"" + escapeMarkdown(name) + "\"";
}

std::string stripMarkdown(std::string_view markdown) {
  std::string text;
  bool inCode = false;
  for (std::size_t at = 0; at < markdown.size(); ++at) {
    const char byte = markdown[at];
    if (!inCode && markdown.substr(at).starts_with("![")) {
      // A picture has no plain form.
      at = std::min(markdown.find(')', at), markdown.size());
    } else if (byte == '`') {
      inCode = !inCode;
    } else if (!inCode && byte == '\\' && at + 1 < markdown.size()) {
      text += markdown[++at];
    } else if (inCode || byte != '*') {
      text += byte;
    }
  }
  return text;
}

} // namespace aetext::features
