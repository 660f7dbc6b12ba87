#include "lsp/log_filter.hpp"

#include "base/printable.hpp"

namespace aetext::lsp {
namespace {

/// A client that never reads stderr would stop us once its pipe is full. Unless more was asked for, the log
/// therefore stays well below a pipe's size.
constexpr std::size_t quietLogBudget = 12'000;
constexpr std::size_t logPrefixSize = 40;
constexpr std::size_t longestLogMessage = 500;

} // namespace

LogFilter::LogFilter(LogLevel level, bool goesToStderr) : level_(level) {
  if (goesToStderr && level >= LogLevel::Warning) {
    budget_ = quietLogBudget;
  }
}

std::string LogFilter::lineFor(std::string_view message) {
  std::string line = printable(message.substr(0, longestLogMessage));
  if (line.size() + logPrefixSize > budget_) {
    level_ = LogLevel::Off;
    return "Further messages are dropped. Start the server with --log-file to see them all.";
  }
  budget_ -= line.size() + logPrefixSize;
  return line;
}

} // namespace aetext::lsp
