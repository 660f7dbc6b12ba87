#include "project/assets/built_in_shaders.hpp"

#include "project/assets/built_ins.hpp"

#include <optional>

namespace aetext::project {
namespace {

constexpr std::uint64_t firstMaterialNumber = 0xc00;
constexpr std::uint64_t firstShaderNumber = 0xc80;

struct BuiltInShader {
  std::string name;
  std::optional<ShaderFacts> facts = {};
};

ShaderParam builtInFloat(const char* name, const char* fallback, double most, const char* doc) {
  return {.name = name,
          .type = "float",
          .defaults = {fallback},
          .min = 0.0,
          .max = most,
          .doc = doc,
          .isPerNode = true};
}

ShaderParam builtInColor(const char* name, const char* channel, const char* doc) {
  return {.name = name,
          .type = "vec4",
          .defaults = {channel, channel, channel, "1"},
          .doc = doc,
          .isColor = true,
          .isPerNode = true};
}

ShaderFacts litShader() {
  return {{{.name = "NormalMap", .type = "sampler2D", .doc = "In place of the sprite's own normal map."},
           {.name = "EmissionMap", .type = "sampler2D", .doc = "In place of the sprite's own emission map."},
           builtInFloat("NormalStrength", "1", 4, "How much the normal map tilts the surface."),
           builtInColor("EmissionColor", "0", "The colour that it glows in."),
           builtInFloat("EmissionIntensity", "0", 16, "How strongly it glows."),
           {.name = "ReceiveShadows",
            .type = "bool",
            .defaults = {"true"},
            .doc = "Whether shadows fall on it.",
            .isPerNode = true}}};
}

/// In the order of their ids.
const std::vector<BuiltInShader>& allBuiltInShaders() {
  static const ShaderParam opacity = builtInFloat("Opacity", "1", 1, "0 is invisible.");
  static const ShaderParam grid{.name = "GridPixels",
                                .type = "float",
                                .defaults = {"1"},
                                .min = 1.0,
                                .max = 32.0,
                                .doc = "The side of the grid's cells, in the screen's pixels."};
  static const std::vector<BuiltInShader> shaders = {
      {"unlit", ShaderFacts{{opacity}}},
      {"additive", ShaderFacts{{opacity, builtInFloat("Intensity", "1", 8, "How much light it adds.")}}},
      {"flash", ShaderFacts{{builtInFloat("Flash", "0", 1, "How much of FlashColor shows."),
                             builtInColor("FlashColor", "1", "The colour of the flash."), opacity}}},
      {"dissolve"},
      {"outline",
       ShaderFacts{{builtInFloat("Thickness", "1", 8, "The width of the line, in the sprite's pixels."),
                    builtInColor("OutlineColor", "0", "The colour of the line."), opacity}}},
      {"pixelsnap",
       ShaderFacts{{grid, builtInFloat("Strength", "1", 1, "How far corners move to the grid."), opacity}}},
      {"lit", litShader()},
      {"litmesh2d", litShader()},
      {"posttint"},
  };
  return shaders;
}

} // namespace

std::vector<Asset> builtInShadersAndMaterials() {
  std::vector<Asset> assets;
  for (std::size_t index = 0; index < allBuiltInShaders().size(); ++index) {
    const std::string& name = allBuiltInShaders()[index].name;
    assets.push_back({.id = {builtInPrefix, firstMaterialNumber + index},
                      .kind = schema::AssetKind::Material,
                      .part = "engine/materials/" + name});
    assets.push_back({.id = {builtInPrefix, firstShaderNumber + index},
                      .kind = schema::AssetKind::Shader,
                      .part = "engine/shaders/" + name});
  }
  return assets;
}

const ShaderFacts* builtInShader(AssetId id) {
  if (!isBuiltIn(id) || id.low < firstShaderNumber ||
      id.low - firstShaderNumber >= allBuiltInShaders().size()) {
    return nullptr;
  }
  const auto& facts = allBuiltInShaders()[static_cast<std::size_t>(id.low - firstShaderNumber)].facts;
  return facts ? &*facts : nullptr;
}

AssetId shaderOfBuiltInMaterial(AssetId material) {
  return {builtInPrefix, material.low - firstMaterialNumber + firstShaderNumber};
}

} // namespace aetext::project
