#pragma once

#include "project/workspace.hpp"

namespace aetext::cli {

/// Opens a controller or a clip in `workspace`. For a file that cannot be read, is of another kind or has
/// errors, it throws a `Failure`, having printed the errors.
std::shared_ptr<const project::SourceFile> openSoundFile(project::Workspace& workspace,
                                                         const std::string& path, language::FileKind kind);

} // namespace aetext::cli
