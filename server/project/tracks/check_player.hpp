#pragma once

#include "project/project.hpp"

namespace aetext::project {

/// Holds a clip against the settings of the node's player of `played`: its clock, and its root motion.
void checkPlayerSettings(const WorldNode& node, AssetId played, const ClipFacts& clip,
                         std::vector<language::Diagnostic>& diagnostics);

} // namespace aetext::project
