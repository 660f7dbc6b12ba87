#pragma once

#include "features/change.hpp"
#include "features/completion_list.hpp"

namespace aetext::features {

/// The paths below the nodes that play the clip.
void offerNodePaths(const project::Project& game, const SourceFile& clip, const Cursor& cursor,
                    CompletionList& list);

/// What can be driven on the track's node; without a `game` or a known node, all that the engine has.
/// On a `track`, an item also sets `kind`.
void offerProps(const project::Project* game, const SourceFile& clip, const Cursor& cursor,
                CompletionList& list);

} // namespace aetext::features
