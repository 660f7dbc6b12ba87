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
  std::string readAllInput(std::size_t limit);
  /// The next line of stdin, without its ending. Empty at the end of the input.
  std::optional<std::string> readInputLine();

private:
  /// Waits for some bytes of stdin. Gives none at its end, and throws a `Failure` if it cannot be read.
  virtual std::string readSomeInput() = 0;
  /// False at the end of the input.
  bool readMore();

  std::string unread_;
};

} // namespace aetext::cli
