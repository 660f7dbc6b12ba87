#pragma once

#include "features/change.hpp"
#include "features/completion.hpp"

namespace aetext::features {

/// Adds assets, node paths, props and events, and in a script's strings states and params.
std::vector<CompletionItem> complete(const Workspace& workspace, const SourceFile& file, Offset offset);

} // namespace aetext::features
