#pragma once

#include "lsp/log_filter.hpp"

#include <iosfwd>
#include <memory>
#include <string>
#include <string_view>

namespace spdlog {
class logger;
} // namespace spdlog

namespace aetext::native {

/// For one thread only.
class Log {
public:
  /// Logs from `level` up to the file, or to stderr if `path` is empty. Throws if the file cannot be opened.
  Log(lsp::LogLevel level, const std::string& path);
  ~Log();

  bool takes(lsp::LogLevel level) const { return filter_.takes(level); }
  void write(lsp::LogLevel level, std::string_view message);

private:
  lsp::LogFilter filter_;
  std::unique_ptr<std::ofstream> file_;
  /// Made at the first message, as most runs have none.
  std::unique_ptr<spdlog::logger> logger_;
};

} // namespace aetext::native
