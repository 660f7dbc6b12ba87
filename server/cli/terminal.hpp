#pragma once

#include "base/printable.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace aetext::cli {

enum class Stream : std::uint8_t { Output = 1, Error = 2 };

/// The standard streams, as UTF-8 bytes.
class Terminal {
public:
  virtual ~Terminal() = default;

  /// Whether a person sees it, rather than a pipe or a file.
  virtual bool isInteractive(Stream stream) const = 0;
  virtual bool wantsColor(Stream stream) const = 0;

  virtual void print(std::string_view text) = 0;
  /// Throws a `Failure` if anything printed could not be written.
  virtual void flushOutput() = 0;
  virtual void printError(std::string_view text) = 0;
  /// Prints `aetext: message` as one printable line on stderr.
  void complain(std::string_view message) { printError("aetext: " + printable(message) + "\n"); }

  /// All of stdin, but at most `limit` bytes.
  virtual std::string readAllInput(std::size_t limit) = 0;
  /// The next line of stdin, without its ending. Empty at the end of the input.
  virtual std::optional<std::string> readInputLine() = 0;
};

} // namespace aetext::cli
