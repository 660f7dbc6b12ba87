#pragma once

// Why the scenes may hold more than a check of a clip or a script could see.

#include "project/project.hpp"

namespace aetext::project {

/// Why declarations in that file may be hidden, to follow its name. Empty if none is.
std::string_view obstacleIn(const FileFacts& facts);

/// Whether it has a syntax error that is not saved yet. Other files keep quiet about that.
bool isBeingTyped(const IndexedFile& file);

/// The `unchecked` warning for a check that rests on these nodes, if one is due. Without nodes, the check
/// found none, and any broken scene may hide them.
std::optional<language::Diagnostic>
uncheckedForScenes(const Project& project, std::span<const NodeIndex> nodes, language::Code check, Span span);

} // namespace aetext::project
