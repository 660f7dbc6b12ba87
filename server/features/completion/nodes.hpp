#pragma once

// Nodes, which are found by their names and written as ids or keys.

#include "features/completion/site.hpp"
#include "project/scenes/world.hpp"

namespace aetext::features {

/// As `node("…")`.
void offerNodeIds(const CompletionSite& site);
/// The nodes of the prefab that the instance around the cursor places.
void offerNodeKeys(const CompletionSite& site);

/// The node that the entry at the cursor changes, as that instance has it. Null if we do not know it.
const project::WorldNode* targetOfEntry(const CompletionSite& site);

} // namespace aetext::features
