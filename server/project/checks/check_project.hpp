#pragma once

#include "project/project.hpp"

namespace aetext::project {

/// Adds to a file's own `diagnostics` what its project shows, and removes the hints that the project answers.
/// Does nothing until the project has been scanned, since until then anything may yet turn up.
void checkInProject(const Project& project, const std::string& path, const FileFacts& facts, bool isTyping,
                    std::vector<language::Diagnostic>& diagnostics);

} // namespace aetext::project
