#pragma once

// Holds a MaterialOverride against the shader that its node draws with.

#include "language/findings.hpp"
#include "project/formats/file_context.hpp"

#include <aetext/parser/tree.hpp>

namespace aetext::project {

/// The material of the node's SpriteRenderer or Mesh2D, as its own block gives it; none if that has none.
AssetId materialOfNode(syntax::Block node);
/// Null if they are not known.
const schema::BlockSpec* paramsOfMaterial(const Project& project, AssetId material);

void checkMaterialOverride(syntax::Block component, syntax::Block node, FileContext& context,
                           language::Findings& findings);

} // namespace aetext::project
