#pragma once

#include "features/change.hpp"
#include "features/display/inlay_hints.hpp"

namespace aetext::features {

/// `= 0.3 s, frame 18` after each exitTime within `range`, where the clip of the source state is known.
std::vector<InlayHint> exitTimeHints(const Workspace& workspace, const SourceFile& file, Span range);

} // namespace aetext::features
