#pragma once

// The process's stdin and stdout as plain bytes, whether they are pipes, sockets or files, blocking or not.

#include <optional>
#include <span>
#include <string_view>

namespace aetext::native {

/// Turns off the translation of line ends, and makes a broken pipe an error rather than a signal.
void prepareStandardStreams();

/// Waits for some bytes and returns their count; 0 at the end of the input. After a fault it is empty, and
/// `errno` tells why.
std::optional<std::size_t> readInput(std::span<char> buffer);
/// Waits until all is written. False if the output is broken.
bool writeOutput(std::string_view bytes);

/// Whether `writeOutput` is sure not to wait for that many bytes.
bool outputTakesAtOnce(std::size_t size);
/// Whether the reader is known to be gone.
bool outputIsClosed();

} // namespace aetext::native
