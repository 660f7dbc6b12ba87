#pragma once

#include "features/entities/entity.hpp"

namespace aetext::features {

/// The entity that is named at `offset`, declared or not.
std::optional<Resolved> resolve(const Workspace& workspace, const SourceFile& file, Offset offset);

/// Its mentions within `reach` of `file`, each once: those in `file` first, and then by path and offset.
/// Complete only once the workspace is indexed.
std::vector<Mention> orderedMentions(const Entity& entity, const SourceFile& file, Reach reach);

/// Those that must change along with the resolved one. A repeated declaration stands alone.
std::vector<Mention> tiedMentions(const Resolved& resolved, const SourceFile& file, Reach reach);

} // namespace aetext::features
