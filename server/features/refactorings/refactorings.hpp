#pragma once

#include "features/change.hpp"

namespace aetext::features {

/// What can be done with the declaration at `offset`, or with the clip whose head is there.
std::vector<Action> refactorings(const Workspace& workspace, const SourceFile& file, Offset offset,
                                 Asker asker);

// These take up a `Deferred` action by its name.

/// Empty if the refactoring asks nothing, or cannot be done there.
std::optional<Question> questionOf(const Workspace& workspace, const SourceFile& file, Offset offset,
                                   std::string_view name);
Change refactor(const Workspace& workspace, const SourceFile& file, Offset offset, std::string_view name,
                const Answer& answer);

} // namespace aetext::features
