#include "project/assets.hpp"

#include "base/paths.hpp"
#include "project/built_ins.hpp"

#include <random>

namespace aetext::project {
namespace {

constexpr std::pair<std::string_view, AssetKind> kindsByExtension[] = {
    {".aeanim", AssetKind::Clip},    {".aectrl", AssetKind::Controller}, {".png", AssetKind::Sprite},
    {".jpg", AssetKind::Sprite},     {".jpeg", AssetKind::Sprite},       {".aeart", AssetKind::Sprite},
    {".aemat", AssetKind::Material}, {".aeprefab", AssetKind::Prefab},   {".aepreset", AssetKind::Prefab},
    {".aescene", AssetKind::Scene},  {".wav", AssetKind::Audio},         {".ogg", AssetKind::Audio},
    {".mp3", AssetKind::Audio},      {".aes", AssetKind::Other},         {".aeshader", AssetKind::Other},
    {".aedata", AssetKind::Other},   {".aetable", AssetKind::Other},     {".aetext", AssetKind::Other},
};

} // namespace

std::string_view describe(AssetKind kind) {
  constexpr std::string_view phrases[] = {"a clip",   "a controller", "a sprite", "a material",
                                          "a prefab", "a scene",      "a sound",  "another kind of asset",
                                          "an asset"};
  return phrases[static_cast<std::size_t>(kind)];
}

bool mayBe(AssetKind actual, AssetKind wanted) {
  return actual == wanted || actual == AssetKind::Unknown || wanted == AssetKind::Unknown;
}

AssetKind assetKindOf(std::string_view path) {
  const std::string extension = extensionOf(path);
  for (const auto& [known, kind] : kindsByExtension) {
    if (extension == known) {
      return kind;
    }
  }
  return AssetKind::Unknown;
}

std::string Asset::name() const {
  if (path.empty()) {
    return part;
  }
  std::string result(fileNameOf(path));
  return part.empty() ? result : result + '#' + part;
}

AssetId freshAssetId() {
  std::random_device entropy;
  std::uniform_int_distribution<std::uint64_t> anyNumber;
  AssetId id;
  while (id.isNone() || isBuiltIn(id)) {
    id = {anyNumber(entropy), anyNumber(entropy)};
  }
  return id;
}

std::string newMetaText(AssetKind kind, AssetId id) {
  const std::string importer = kind == AssetKind::Controller ? "animctrl" : "animclip";
  return "meta version=1 {\n  id=\"" + id.text() + "\"\n  importer=\"" + importer +
         "\"\n  importerVersion=1\n  settings {}\n}\n";
}

} // namespace aetext::project
