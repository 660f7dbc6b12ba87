#include "native/log.hpp"

#include <spdlog/logger.h>
#include <spdlog/sinks/ostream_sink.h>
#include <spdlog/sinks/stdout_sinks.h>

#include <array>
#include <filesystem>
#include <fstream>
#include <stdexcept>

namespace aetext::native {
namespace {

std::unique_ptr<spdlog::logger> makeLogger(std::ofstream* file) {
  spdlog::sink_ptr sink;
  if (file != nullptr) {
    sink = std::make_shared<spdlog::sinks::ostream_sink_st>(*file, true);
  } else {
    sink = std::make_shared<spdlog::sinks::stderr_sink_st>();
  }
  auto logger = std::make_unique<spdlog::logger>("aetext", std::move(sink));
  logger->set_pattern("%Y-%m-%d %H:%M:%S.%e [%l] %v");
  logger->set_level(spdlog::level::debug);
  return logger;
}

} // namespace

Log::Log(lsp::LogLevel level, const std::string& path) : filter_(level, path.empty()) {
  if (!path.empty()) {
    const std::filesystem::path nativePath(std::u8string(path.begin(), path.end()));
    file_ = std::make_unique<std::ofstream>(nativePath, std::ios::app | std::ios::binary);
    if (!*file_) {
      throw std::runtime_error("cannot write the log file " + path);
    }
  }
}

Log::~Log() = default;

void Log::write(lsp::LogLevel level, std::string_view message) {
  if (!takes(level)) {
    return;
  }
  if (!logger_) {
    logger_ = makeLogger(file_.get());
  }
  const std::string line = filter_.lineFor(message);
  constexpr std::array levels = {spdlog::level::debug, spdlog::level::info, spdlog::level::warn,
                                 spdlog::level::err};
  logger_->log(levels.at(static_cast<std::size_t>(level)), spdlog::string_view_t(line.data(), line.size()));
}

} // namespace aetext::native
