#pragma once

#include "features/change.hpp"
#include "features/completion/site.hpp"

namespace aetext::features {

/// In a `.aetest`, the labels and values that come from its controller. False if the cursor is at none.
bool offerFromTestedController(const Workspace& workspace, const CompletionSite& site);

} // namespace aetext::features
