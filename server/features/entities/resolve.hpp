#pragma once

#include "features/entities/entity.hpp"

namespace aetext::features {

/// The entity that is named at `offset`, declared or not.
std::optional<Resolved> resolve(const Workspace& workspace, const SourceFile& file, Offset offset);

/// Each once: those in `file` first, and then by path and offset.
std::vector<Mention> inOrder(std::vector<Mention> mentions, const SourceFile& file);

/// Its mentions within `reach` of `file`, in that order. Complete only once the workspace is indexed.
std::vector<Mention> orderedMentions(const Entity& entity, const SourceFile& file, Reach reach);

/// Those that must change along with the chosen one. A repeated declaration stands alone.
std::vector<Mention> tiedMentions(std::vector<Mention> mentions, const Location& chosen);

} // namespace aetext::features
