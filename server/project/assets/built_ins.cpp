#include "project/assets/built_ins.hpp"

namespace aetext::project {
namespace {

constexpr std::uint64_t builtInPrefix = 0xae90000000000000;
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
    {0xb10, schema::AssetKind::Clip, "engine/anim/run"},
    {0xb11, schema::AssetKind::Clip, "engine/anim/bob"},
    {0xb12, schema::AssetKind::Clip, "engine/anim/jump"},
    {0xb13, schema::AssetKind::Clip, "engine/anim/hit"},
    {platformerNumber, schema::AssetKind::Controller, "engine/anim/platformer"},
    {0xd00, schema::AssetKind::Sprite, "engine/particle 1"},
    {0xd01, schema::AssetKind::Sprite, "engine/particle 2"},
};

} // namespace

bool isBuiltIn(AssetId id) {
  return id.high == builtInPrefix;
}

std::vector<Asset> builtInAssets() {
  std::vector<Asset> assets;
  for (const BuiltIn& builtIn : builtIns) {
    assets.push_back(
        {.id = {builtInPrefix, builtIn.number}, .kind = builtIn.kind, .part = std::string(builtIn.name)});
  }
  return assets;
}

const ControllerFacts* builtInController(AssetId id) {
  static const ControllerFacts platformer = {.states = {{"Idle"}, {"Run"}, {"Jump"}, {"Hit"}},
                                             .params = {{"Speed"}, {"Grounded"}, {"Attack"}}};
  return id == AssetId{builtInPrefix, platformerNumber} ? &platformer : nullptr;
}

const std::vector<EventDeclaration>& builtInEvents() {
  static const std::vector<EventDeclaration> events = {{"Footstep", {}, "none"}, {"Hit", {}, "float"}};
  return events;
}

} // namespace aetext::project
