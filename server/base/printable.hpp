#pragma once

// Names and text from users' files must not steer a terminal, or give commands to a CI service that reads
// our output.

#include <string>
#include <string_view>

namespace aetext {

/// For use within one line. U+FFFD stands for each control character but the tab, each character that
/// reorders text, each byte that is not UTF-8, and the second `#` of a command such as `##[error]`.
std::string printable(std::string_view text);
/// The same, but line feeds stay.
std::string printableLines(std::string_view text);
/// The same for a JSON text, with escapes instead, so that it still holds the same values.
std::string printableJson(std::string_view json);

} // namespace aetext
