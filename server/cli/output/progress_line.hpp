#pragma once

#include "project/workspace.hpp"

#include <chrono>

namespace aetext::cli {

/// One line on a terminal that is written over, and wiped at the end. Quick work shows none.
class ProgressLine {
public:
  using Clock = std::chrono::steady_clock;

  explicit ProgressLine(Clock::time_point start);

  /// What to print now. Empty if it is too soon.
  std::string update(project::IndexProgress progress, Clock::time_point now);
  /// What to print at the end.
  std::string wipe() const;

private:
  Clock::time_point due_;
  std::size_t width_ = 0;
};

} // namespace aetext::cli
