#pragma once

#include "cli/commands/command.hpp"

namespace aetext::cli {

/// `arguments` are UTF-8, without the program's name.
Exit runCommandLine(const Host& host, std::vector<std::string> arguments);

} // namespace aetext::cli
