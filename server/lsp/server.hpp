#pragma once

#include "lsp/log.hpp"
#include "project/disk.hpp"

#include <cstdint>
#include <optional>

namespace aetext::lsp {

/// Serves one client over stdin and stdout, then ends the process: a thread that waits in a read cannot be
/// joined. It also ends once the process `clientProcessId` is gone.
[[noreturn]] void serveStandardStreams(const project::Disk& disk, Log& log,
                                       std::optional<std::int64_t> clientProcessId);

} // namespace aetext::lsp
