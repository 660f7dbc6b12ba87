#pragma once

#include "features/completion.hpp"
#include "features/project/places.hpp"

namespace aetext::features {

/// Adds assets, node paths, props and events, and in a script's strings states and params.
std::vector<CompletionItem> complete(const Workspace& workspace, const SourceFile& file, Offset offset);

} // namespace aetext::features
