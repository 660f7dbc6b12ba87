#pragma once

#include "features/completion/site.hpp"

namespace aetext::features {

/// In a `.aetest`, the labels and values that come from its controller. False if the cursor is at none.
bool offerFromTestedController(const CompletionSite& site);

} // namespace aetext::features
