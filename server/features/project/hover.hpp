#pragma once

#include "features/change.hpp"
#include "features/hover.hpp"

namespace aetext::features {

/// A sprite's picture is a Markdown image with a data URI, on a line of its own.
std::optional<Hover> hover(const Workspace& workspace, const SourceFile& file, Offset offset);

} // namespace aetext::features
