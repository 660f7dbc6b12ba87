#include "project/assets.hpp"

#include "project/paths.hpp"

#include <random>

namespace aetext::project {
namespace {

constexpr std::uint64_t builtInPrefix = 0xae90000000000000;
constexpr std::size_t maxListedSharers = 16;

struct BuiltIn {
  std::uint64_t number;
  AssetKind kind;
  std::string_view name;
};

constexpr BuiltIn builtIns[] = {
    {0x001, AssetKind::Other, "engine/mesh 1"},
    {0x002, AssetKind::Other, "engine/mesh 2"},
    {0x003, AssetKind::Other, "engine/mesh 3"},
    {0x004, AssetKind::Other, "engine/mesh 4"},
    {0x010, AssetKind::Sprite, "engine/white"},
    {0xb00, AssetKind::Sprite, "engine/sprites/runner_0"},
    {0xb01, AssetKind::Sprite, "engine/sprites/runner_1"},
    {0xb02, AssetKind::Sprite, "engine/sprites/runner_2"},
    {0xb03, AssetKind::Sprite, "engine/sprites/runner_3"},
    {0xb04, AssetKind::Sprite, "engine/sprites/runner_4"},
    {0xb05, AssetKind::Sprite, "engine/sprites/runner_5"},
    {0xb06, AssetKind::Sprite, "engine/sprites/runner_6"},
    {0xb07, AssetKind::Sprite, "engine/sprites/runner_7"},
    {0xb10, AssetKind::Clip, "engine/anim/run"},
    {0xb11, AssetKind::Clip, "engine/anim/bob"},
    {0xb12, AssetKind::Clip, "engine/anim/jump"},
    {0xb13, AssetKind::Clip, "engine/anim/hit"},
    {0xb20, AssetKind::Controller, "engine/anim/platformer"},
    {0xd00, AssetKind::Sprite, "engine/particle 1"},
    {0xd01, AssetKind::Sprite, "engine/particle 2"},
};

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

bool isBuiltIn(AssetId id) {
  return id.high == builtInPrefix;
}

AssetId builtInController() {
  return {builtInPrefix, 0xb20};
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

AssetTable::AssetTable() {
  for (const BuiltIn& builtIn : builtIns) {
    add({.id = {builtInPrefix, builtIn.number}, .kind = builtIn.kind, .part = std::string(builtIn.name)});
  }
}

void AssetTable::add(Asset asset) {
  const Asset& added = all_.emplace_back(std::move(asset));
  if (added.part.empty()) {
    byPath_.emplace(added.path, &added);
  }
  const auto [first, isNew] = byId_.emplace(added.id, &added);
  if (isNew || first->second->metaPath == added.metaPath) {
    return;
  }
  std::vector<const Asset*>& group = shared_.try_emplace(added.id, 1, first->second).first->second;
  if (group.size() < maxListedSharers && group.back()->metaPath != added.metaPath) {
    group.push_back(&added);
  }
}

const Asset* AssetTable::find(AssetId id) const {
  const auto found = byId_.find(id);
  return found == byId_.end() ? nullptr : found->second;
}

const Asset* AssetTable::ofFile(std::string_view path) const {
  const auto found = byPath_.find(path);
  return found == byPath_.end() ? nullptr : found->second;
}

std::span<const Asset* const> AssetTable::sharing(AssetId id) const {
  const auto found = shared_.find(id);
  return found == shared_.end() ? std::span<const Asset* const>() : found->second;
}

bool AssetTable::surelyLacks(AssetId id, AssetKind wanted) const {
  if (id.isNone() || isBuiltIn(id) || byId_.contains(id)) {
    return false;
  }
  for (unsigned kind = 0; kind <= static_cast<unsigned>(AssetKind::Unknown); ++kind) {
    if ((doubts_ >> kind & 1U) != 0 && mayBe(static_cast<AssetKind>(kind), wanted)) {
      return false;
    }
  }
  return true;
}

} // namespace aetext::project
