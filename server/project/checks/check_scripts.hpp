#pragma once

#include "project/project.hpp"

namespace aetext::project {

/// Holds each name against the controllers that it may belong to, or against `project.aego`.
void checkScript(const Project& project, const std::string& path, const ScriptFacts& script,
                 std::vector<language::Diagnostic>& diagnostics);

/// Removes the hints on states that a script surely enters or leads to, and on params that one surely reads.
void dropHintsThatScriptsAnswer(const Project& project, const std::string& path,
                                const ControllerFacts& controller,
                                std::vector<language::Diagnostic>& diagnostics);

} // namespace aetext::project
