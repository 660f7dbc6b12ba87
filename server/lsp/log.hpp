#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace aetext::lsp {

enum class LogLevel : std::uint8_t { Debug, Info, Warning, Error, Off };

/// Logs from `level` up to the file, or to stderr if `path` is empty. Until this is called nothing is logged.
/// Throws if the file cannot be opened.
void startLogging(LogLevel level, const std::string& path);

/// Ask first where the message costs time to build.
bool logs(LogLevel level);
/// For the loop's thread only.
void log(LogLevel level, std::string_view message);

} // namespace aetext::lsp
