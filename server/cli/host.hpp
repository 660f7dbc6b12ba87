#pragma once

#include "cli/system_disk.hpp"
#include "cli/terminal.hpp"
#include "lsp/host.hpp"
#include "project/workspace.hpp"

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace aetext::cli {

struct ServerOptions {
  lsp::LogLevel logLevel = lsp::LogLevel::Warning;
  /// Empty for stderr.
  std::string logFile;
  /// The server ends once this process is gone.
  std::optional<std::int64_t> clientProcess;
};

/// What another program left behind.
struct ProgramResult {
  /// Its exit code, or 128 and the number of the signal that ended it.
  int status = 0;
  std::string output;
  std::string errors;

  std::string firstErrorLine() const { return errors.substr(0, errors.find('\n')); }
};

using ProgressReport = std::function<void(project::IndexProgress)>;

/// What the commands need from the system around them.
struct Host {
  Terminal& terminal;
  SystemDisk& disk;
  /// Runs all the workspace's jobs. `report`, which may be empty, is called now and then, never twice at
  /// once.
  void (*indexAll)(project::Workspace& workspace, const ProgressReport& report);
  /// Calls `job` with each number below `count`, perhaps on several threads at once, and waits for them all.
  void (*runAll)(std::size_t count, const std::function<void(std::size_t)>& job);
  /// Serves one editor over stdin and stdout, and may end the process. Throws if the log cannot be opened.
  void (*serve)(const project::Disk& disk, const ServerOptions& options);
  /// Runs the program that the first word names, from the PATH, with no shell and no input, and waits for it.
  /// Throws a `Failure` if it cannot be started.
  ProgramResult (*runProgram)(const std::vector<std::string>& words);
  /// The words that start this very program from any folder, whatever the PATH. Empty if they are unknown.
  std::vector<std::string> (*ownCommand)();
};

} // namespace aetext::cli
