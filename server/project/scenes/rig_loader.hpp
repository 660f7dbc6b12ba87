#pragma once

#include "language/simulation/rig.hpp"
#include "project/scenes/world.hpp"

#include <memory>

namespace aetext::project {

class Project;

/// Binds the clips to the node, from the index alone. With `noNode`, every track is taken to bind, and no
/// property has a scene's value. `Project::rigOf` keeps the result.
language::Rig loadRig(const Project& project, NodeIndex player, std::span<const AssetId> clips);

} // namespace aetext::project
