#pragma once

// The candidates for what a track drives.

#include "features/completion/site.hpp"

namespace aetext::features {

/// The paths below the nodes that play the clip.
void offerNodePaths(const CompletionSite& site);

/// What can be driven on the track's node; without a project or a known node, all that the engine has.
/// On a `track`, an item also sets `kind`.
void offerProps(const CompletionSite& site);

} // namespace aetext::features
