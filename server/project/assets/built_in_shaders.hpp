#pragma once

// The engine's own shaders, each with the material that it brings along.

#include "project/assets/assets.hpp"
#include "project/catalog/shader_facts.hpp"

namespace aetext::project {

std::vector<Asset> builtInShadersAndMaterials();
/// Null for any other id, and for a shader whose params we do not know. A newer engine may have more params.
const ShaderFacts* builtInShader(AssetId id);
AssetId shaderOfBuiltInMaterial(AssetId material);

} // namespace aetext::project
