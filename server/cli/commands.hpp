#pragma once

#include "cli/command.hpp"

#include <memory>

namespace aetext::cli {

struct NamedCommand {
  const char* name;
  const char* summary;
  std::unique_ptr<Command> (*make)();
};

/// In the order of the help.
std::vector<NamedCommand> allCommands();

std::unique_ptr<Command> makeCheckCommand();
std::unique_ptr<Command> makeFmtCommand();
std::unique_ptr<Command> makeGraphCommand();
std::unique_ptr<Command> makeRunCommand();
std::unique_ptr<Command> makeSampleCommand();
std::unique_ptr<Command> makeNewCommand();
std::unique_ptr<Command> makeLspCommand();

} // namespace aetext::cli
