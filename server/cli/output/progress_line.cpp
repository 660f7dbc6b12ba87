#include "cli/output/progress_line.hpp"

#include <algorithm>

namespace aetext::cli {
namespace {

constexpr std::chrono::milliseconds firstDelay(500);
constexpr std::chrono::milliseconds laterDelay(100);

} // namespace

ProgressLine::ProgressLine(Clock::time_point start) : due_(start + firstDelay) {}

std::string ProgressLine::update(project::IndexProgress progress, Clock::time_point now) {
  if (now < due_) {
    return {};
  }
  due_ = now + laterDelay;
  const std::string line =
      "Reading files: " + std::to_string(progress.filesRead) + " of " + std::to_string(progress.filesFound);
  width_ = std::max(width_, line.size());
  return '\r' + line;
}

std::string ProgressLine::wipe() const {
  return width_ == 0 ? "" : '\r' + std::string(width_, ' ') + '\r';
}

} // namespace aetext::cli
