#include "project/assets/built_ins.hpp"
#include "project/assets/built_in_shaders.hpp"

namespace aetext::project {
namespace {

constexpr std::uint64_t runNumber = 0xb10;
constexpr std::uint64_t bobNumber = 0xb11;
constexpr std::uint64_t jumpNumber = 0xb12;
constexpr std::uint64_t hitNumber = 0xb13;
constexpr std::uint64_t platformerNumber = 0xb20;

struct BuiltIn {
  std::uint64_t number;
  schema::AssetKind kind;
  std::string_view name;
};

constexpr BuiltIn builtIns[] = {
    {0x001, schema::AssetKind::Mesh, "engine/mesh 1"},
    {0x002, schema::AssetKind::Mesh, "engine/mesh 2"},
    {0x003, schema::AssetKind::Mesh, "engine/mesh 3"},
    {0x004, schema::AssetKind::Mesh, "engine/mesh 4"},
    {0x010, schema::AssetKind::Sprite, "engine/white"},
    {0xb00, schema::AssetKind::Sprite, "engine/sprites/runner_0"},
    {0xb01, schema::AssetKind::Sprite, "engine/sprites/runner_1"},
    {0xb02, schema::AssetKind::Sprite, "engine/sprites/runner_2"},
    {0xb03, schema::AssetKind::Sprite, "engine/sprites/runner_3"},
    {0xb04, schema::AssetKind::Sprite, "engine/sprites/runner_4"},
    {0xb05, schema::AssetKind::Sprite, "engine/sprites/runner_5"},
    {0xb06, schema::AssetKind::Sprite, "engine/sprites/runner_6"},
    {0xb07, schema::AssetKind::Sprite, "engine/sprites/runner_7"},
    {runNumber, schema::AssetKind::Clip, "engine/anim/run"},
    {bobNumber, schema::AssetKind::Clip, "engine/anim/bob"},
    {jumpNumber, schema::AssetKind::Clip, "engine/anim/jump"},
    {hitNumber, schema::AssetKind::Clip, "engine/anim/hit"},
    {platformerNumber, schema::AssetKind::Controller, "engine/anim/platformer"},
    {0xd00, schema::AssetKind::Sprite, "engine/particle 1"},
    {0xd01, schema::AssetKind::Sprite, "engine/particle 2"},
};

} // namespace

bool isBuiltIn(AssetId id) {
  return id.high == builtInPrefix;
}

std::vector<Asset> builtInAssets() {
  std::vector<Asset> assets = builtInShadersAndMaterials();
  for (const BuiltIn& builtIn : builtIns) {
    assets.push_back(
        {.id = {builtInPrefix, builtIn.number}, .kind = builtIn.kind, .part = std::string(builtIn.name)});
  }
  return assets;
}

const ControllerFacts* builtInController(AssetId id) {
  static const ControllerFacts platformer = {.states = {{"Idle"},
                                                        {"Run", {}, {builtInPrefix, runNumber}},
                                                        {"Jump", {}, {builtInPrefix, jumpNumber}},
                                                        {"Hit", {}, {builtInPrefix, hitNumber}}},
                                             .params = {{"Speed"}, {"Grounded"}, {"Attack"}}};
  return id == AssetId{builtInPrefix, platformerNumber} ? &platformer : nullptr;
}

const ClipFacts* textlessClip(const Asset& asset) {
  static const TrackFacts turn{.prop = "transform.rotation",
                               .kind = language::TrackKind::Float32,
                               .authority = language::Authority::Simulation};
  static const ClipFacts hit{.tracks = {turn}};
  static const ClipFacts bob{.tracks = {turn}, .events = {EventFacts{{"Hit", {}}}}};
  static const ClipFacts sprites{
      .tracks = {{.prop = "SpriteRenderer.sprite", .kind = language::TrackKind::AssetRef}}};
  if (asset.kind != schema::AssetKind::Clip) {
    return nullptr;
  }
  if (asset.id == AssetId{builtInPrefix, bobNumber}) {
    return &bob;
  }
  if (asset.id == AssetId{builtInPrefix, hitNumber}) {
    return &hit;
  }
  return asset.path.empty() || roleOf(asset.path) == FileRole::Art ? &sprites : nullptr;
}

const std::vector<EventDeclaration>& builtInEvents() {
  static const std::vector<EventDeclaration> events = {{"Footstep", {}, "none"}, {"Hit", {}, "float"}};
  return events;
}

} // namespace aetext::project
