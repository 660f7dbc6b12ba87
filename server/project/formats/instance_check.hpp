#pragma once

#include "language/scenes/kept_nodes.hpp"
#include "project/formats/file_context.hpp"

namespace aetext::project {

/// None unless `instance` names one.
AssetId prefabOfInstance(syntax::Block instance);
/// Holds an instance and its entries against its prefab and the project's scripts.
void checkInstance(const language::NodeText& instance, FileContext& context, language::Findings& findings);

} // namespace aetext::project
