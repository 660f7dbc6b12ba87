#pragma once

// The standard streams and the arguments, as UTF-8 bytes on every platform.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace aetext::cli {

enum class Stream : std::uint8_t { Output = 1, Error = 2 };

/// Call it before any other function here.
void prepareTerminal();
/// Without the program's name.
std::vector<std::string> utf8Arguments(int count, char** arguments);

bool isTerminal(Stream stream);
/// On a terminal, unless `NO_COLOR` is set.
bool wantsColor(Stream stream);

void print(std::string_view text);
/// Throws a `Failure` if anything printed could not be written.
void flushOutput();
void printError(std::string_view text);
/// Prints `aetext: message` as one printable line on stderr.
void complain(std::string_view message);

/// All of stdin, but at most `limit` bytes.
std::string readAllInput(std::size_t limit);
/// The next line of stdin, without its ending. Empty at the end of the input.
std::optional<std::string> readInputLine();

} // namespace aetext::cli
