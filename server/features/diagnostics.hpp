#pragma once

#include "features/change.hpp"

namespace aetext::features {

/// All that is to be reported: the file's own problems and those that its project shows, less what
/// `aetext.json` silences, sorted and limited. A project shows nothing until it has been indexed.
std::vector<language::Diagnostic> diagnose(const Workspace& workspace, const SourceFile& file);

/// The same by real path. A file that the index holds is not read again. Nothing for one that cannot be read.
std::vector<language::Diagnostic> diagnose(const Workspace& workspace, const std::string& path);

} // namespace aetext::features
