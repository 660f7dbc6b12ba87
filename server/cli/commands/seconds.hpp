#pragma once

#include <aetext/parser/literals.hpp>

namespace aetext::cli {

/// A number as typed on a command line, where `.5` and spaces around it are fine too.
inline std::optional<double> parseSeconds(std::string text) {
  text.erase(0, text.find_first_not_of(' '));
  text.erase(text.find_last_not_of(' ') + 1);
  return syntax::parseNumber(text.starts_with('.') && text.size() > 1 ? "0" + text : text);
}

} // namespace aetext::cli
