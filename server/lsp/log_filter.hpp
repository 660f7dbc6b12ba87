#pragma once

#include "lsp/host.hpp"

#include <cstddef>
#include <limits>
#include <string>
#include <string_view>

namespace aetext::lsp {

/// Decides what a host's log shows. For one thread only.
class LogFilter {
public:
  /// Lets through what is at `level` or above.
  LogFilter(LogLevel level, bool goesToStderr);

  bool takes(LogLevel level) const { return level >= level_; }
  /// The line to write for a message that it takes.
  std::string lineFor(std::string_view message);

private:
  LogLevel level_;
  /// In bytes.
  std::size_t budget_ = std::numeric_limits<std::size_t>::max();
};

} // namespace aetext::lsp
