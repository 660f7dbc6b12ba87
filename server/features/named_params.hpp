#pragma once

#include "project/project.hpp"

#include <aetext/parser/tree.hpp>

namespace aetext::features {

/// The params that may be set in the list around `offset`: an effect's `parameters`, or the `values` of a
/// MaterialOverride. Empty anywhere else, and if they are not known. `game` may be null.
std::vector<schema::PropertySpec> namedParamsAt(const project::Project* game, const syntax::Tree& tree,
                                                Offset offset);

} // namespace aetext::features
