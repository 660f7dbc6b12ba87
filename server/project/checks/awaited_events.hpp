#pragma once

#include "project/index/facts.hpp"

#include <set>

namespace aetext::project {

class Project;

/// The events that a project's clips can fire.
struct FiredEvents {
  std::set<std::string, std::less<>> names;
  /// Some clip could not be read, and may fire any.
  bool mayBeAny = false;
};

/// `Project::firedEvents` keeps the result.
FiredEvents findFiredEvents(const Project& project);

/// `lost-event`, for each declared event that the script waits for and no clip fires.
void checkAwaitedEvents(const Project& project, const ScriptFacts& script,
                        std::vector<language::Diagnostic>& diagnostics);

} // namespace aetext::project
