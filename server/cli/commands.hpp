#pragma once

#include "cli/commands/command.hpp"

#include <memory>

namespace aetext::cli {

struct NamedCommand {
  const char* name;
  const char* summary;
  std::unique_ptr<Command> (*make)(const Host& host);
};

/// In the order of the help.
std::vector<NamedCommand> allCommands();

std::unique_ptr<Command> makeCheckCommand(const Host& host);
std::unique_ptr<Command> makeTestCommand(const Host& host);
std::unique_ptr<Command> makeFmtCommand(const Host& host);
std::unique_ptr<Command> makeGraphCommand(const Host& host);
std::unique_ptr<Command> makeRunCommand(const Host& host);
std::unique_ptr<Command> makeSampleCommand(const Host& host);
std::unique_ptr<Command> makeNewCommand(const Host& host);
std::unique_ptr<Command> makeMergeCommand(const Host& host);
std::unique_ptr<Command> makeDiffCommand(const Host& host);
std::unique_ptr<Command> makeGitSetupCommand(const Host& host);
std::unique_ptr<Command> makeLspCommand(const Host& host);

} // namespace aetext::cli
