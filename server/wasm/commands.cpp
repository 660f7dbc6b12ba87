#include "wasm/commands.hpp"

#include "cli/command_line.hpp"
#include "wasm/imports.hpp"
#include "wasm/script_terminal.hpp"

#include <utility>

namespace aetext::wasm {
namespace {

void runInTurn(std::size_t count, const std::function<void(std::size_t)>& job) {
  for (std::size_t index = 0; index < count; ++index) {
    job(index);
  }
}

void indexInTurn(project::Workspace& workspace, const cli::ProgressReport& report) {
  while (std::optional<project::IndexJob> job = workspace.takeJob()) {
    workspace.merge(project::runJob(workspace.disk(), std::move(*job)));
    if (report && workspace.indexing()) {
      report(workspace.progress());
    }
  }
}

cli::ProgramResult runProgram(const std::vector<std::string>& words) {
  cli::ProgramResult result;
  std::string fault;
  if (!js::runProgram(js::packed(words), result.status, result.output, result.errors, fault)) {
    throw cli::Failure("cannot run " + words.front() + ": " + fault);
  }
  return result;
}

std::vector<std::string> ownCommand() {
  std::string words;
  js::ownCommand(words);
  return js::unpacked(words);
}

} // namespace

int runCommand(cli::SystemDisk& disk, decltype(cli::Host::serve) serve, std::vector<std::string> arguments) {
  ScriptTerminal terminal;
  const cli::Host host{terminal, disk, indexInTurn, runInTurn, serve, runProgram, ownCommand};
  const cli::Exit exit = cli::runCommandLine(host, std::move(arguments));
  terminal.writePending();
  return static_cast<int>(exit);
}

} // namespace aetext::wasm
