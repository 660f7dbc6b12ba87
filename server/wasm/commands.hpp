#pragma once

#include "cli/host.hpp"

namespace aetext::wasm {

/// Runs one command line, on one thread, with the streams and programs that JavaScript supplies.
int runCommand(cli::SystemDisk& disk, decltype(cli::Host::serve) serve, std::vector<std::string> arguments);

} // namespace aetext::wasm
