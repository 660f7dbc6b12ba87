#pragma once

// Ties a `.aetest` to its controller, and to what the project knows of that.

#include "language/tests/suite.hpp"
#include "project/workspace.hpp"

namespace aetext::project {

bool holdsTests(const SourceFile& file);

/// What is written for `controller`. Absent in a file of a later version.
syntax::Node controllerValueOf(const SourceFile& tests);
/// The real path of the file that `controller` names, which need not exist. Empty if it names none.
std::string testedPathOf(const Workspace& workspace, const SourceFile& tests);
/// Null unless that is a controller that can be read.
std::shared_ptr<const SourceFile> testedController(const Workspace& workspace, const SourceFile& tests);

struct LoadedSuite {
  language::Suite suite;
  /// Null if there is none, and then the rest is empty. It is valid until the workspace changes.
  std::shared_ptr<const SourceFile> controller;
  std::shared_ptr<const language::Rig> rig;
  /// The states that a script surely plays.
  std::vector<language::Index> played;
  /// Beyond those of the test file's own document.
  std::vector<language::Diagnostic> diagnostics;
};

/// `tests` must hold tests.
LoadedSuite loadSuite(const Workspace& workspace, const SourceFile& tests);

/// Adds what `loadSuite` finds, unless that could still change as more is indexed.
void checkAgainstController(const Workspace& workspace, const SourceFile& tests,
                            std::vector<language::Diagnostic>& diagnostics);

} // namespace aetext::project
