#pragma once

#include "cli/host.hpp"

namespace aetext::cli {

/// Opens a controller or a clip in `workspace`. For a file that cannot be read, is of another kind or has
/// errors, it throws a `Failure`, having printed the errors.
std::shared_ptr<const project::SourceFile> openErrorFreeFile(const Host& host, project::Workspace& workspace,
                                                             const std::string& path, schema::FileKind kind);

} // namespace aetext::cli
