#pragma once

#include <string>
#include <vector>

namespace aetext::cli {

struct GitSetting {
  std::string key;
  std::string value;
};

/// What git must know to merge and show files with the program that `command` starts. Git gives the values to
/// a POSIX shell, on Windows too.
std::vector<GitSetting> driverSettings(const std::vector<std::string>& command);

} // namespace aetext::cli
