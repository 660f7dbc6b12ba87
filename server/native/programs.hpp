#pragma once

#include "cli/host.hpp"

#include <string>
#include <vector>

namespace aetext::native {

/// This program's file, as the system spells it. Empty if the system does not tell.
std::string ownPath();

// As `cli::Host` describes them.
cli::ProgramResult runProgram(const std::vector<std::string>& words);
std::vector<std::string> ownCommand();

} // namespace aetext::native
