#pragma once

#include "cli/host.hpp"

namespace aetext::native {

/// Serves one client over stdin and stdout, then ends the process: a thread that waits in a read cannot be
/// joined.
[[noreturn]] void serveStandardStreams(const project::Disk& disk, const cli::ServerOptions& options);

} // namespace aetext::native
