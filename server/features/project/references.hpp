#pragma once

#include "features/change.hpp"
#include "features/navigation.hpp"

namespace aetext::features {

/// Of a state or param, with its uses in scripts; of an asset, a node or an event. On the keyword of a clip
/// or a controller, the users of that file. Complete only once the workspace is indexed.
std::vector<Location> references(const Workspace& workspace, const SourceFile& file, Offset offset,
                                 Declarations declarations);

} // namespace aetext::features
