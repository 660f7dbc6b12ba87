#include "project/project.hpp"
#include "project/workspace.hpp"
#include "support/catch.hpp"
#include "support/memory_disk.hpp"
#include "support/nested_samples.hpp"

#include <fmt/format.h>

using namespace aetext;
using namespace aetext::project;

namespace {

constexpr const char* scenePath = "/w/scenes/town.aescene";

/// With an instance that has every part that holds a position.
std::string sceneWithAllParts(unsigned count) {
  const std::string asset = "asset(" + testing::sampleId(8) + ")";
  std::string text = testing::sampleScene(count);
  text.insert(text.rfind("  node "), testing::indented(R"(>node "a1" name="Crab" prefab=)" + asset + R"( {
>>id "b1" node="a2" {}
>>override "b1" value=)" + asset + R"( prop="animation.Animator.controller" {}
>>override "b1" prop="script/game.Crab.Mate" value=node("a1") {}
>>remove "b2" {}
>>addNode "b1" {
>>>node "a3" name="Claw" {
>>>>script "game.Claw" {
>>>>>Sound="snap"
>>>>}
>>>}
>>}
>}
)",
                                                       "  "));
  return text;
}

std::string clipOfSprites() {
  std::string text = "anim version=1 length=9 {\n";
  for (const std::string_view prop : {"SpriteRenderer.sprite", "Animator.controller"}) {
    text.append("  track \"\" prop=\"").append(prop).append("\" kind=assetRef {\n");
    for (unsigned key = 1; key < 6; ++key) {
      text += "    key t=" + std::to_string(key) + " v=asset(" + testing::sampleId(key) + ") {}\n";
    }
    text += "  }\n";
  }
  return text + "  frames \"\" fps=8 {\n    sprites=[asset(" + testing::sampleId(9) + ")]\n  }\n}\n";
}

std::string outlineOf(const World& world, NodeIndex node) {
  std::string text = world[node].name + '@' + std::to_string(world[node].span().start);
  text += world[node].uncertain ? '?' : '!';
  for (const Component& component : world[node].components) {
    text += component.name + component.plays.text() + *component.text;
  }
  for (const WorldChild& child : world[node].children) {
    text += '(' + outlineOf(world, child.node) + child.written->id + ')';
  }
  return text;
}

constexpr const char* clipPath = "/w/assets/walk.aeanim";
constexpr const char* crabPath = "/w/assets/crab.aeprefab";
constexpr const char* clawPath = "/w/assets/claw.aeprefab";
constexpr const char* beachPath = "/w/scenes/beach.aescene";
constexpr AssetId clipId{0, 1};

/// A scene with two crabs, each of which plays the clip and holds a claw. Both rename nodes.
std::map<std::string, std::string> beach() {
  const auto file = [](std::string_view lines) {
    return testing::indented(fmt::format(fmt::runtime(lines), fmt::arg("clip", testing::sampleId(1)),
                                         fmt::arg("crab", testing::sampleId(2)),
                                         fmt::arg("claw", testing::sampleId(3))),
                             "  ");
  };
  std::string clip = "anim version=1 length=1 {\n";
  for (const std::string_view path : {"", "Leg", "./Leg", "Leg/Toe", "Left/Tip", "../King", "Tail"}) {
    for (const std::string_view prop :
         {"transform.rotation", "transform.position.x", "SpriteRenderer.tint.a"}) {
      clip += fmt::format("  track \"{}\" prop=\"{}\" kind=float32 {{ key t=0 v=0 {{}} }}\n", path, prop);
    }
  }
  const auto meta = [](unsigned id) { return "meta version=1 { id=" + testing::sampleId(id) + " }"; };
  return {{clipPath, clip + "}\n"},
          {std::string(clipPath) + ".meta", meta(1)},
          {std::string(crabPath) + ".meta", meta(2)},
          {std::string(clawPath) + ".meta", meta(3)},
          {clawPath, "prefab {\n  node \"d\" name=\"Claw\" {\n    node \"e\" name=\"Tip\" {}\n  }\n}\n"},
          {crabPath, file(R"(prefab {{
>node "a" name="Crab" {{
>>component "animation.AnimationPlayer" {{ clip=asset({clip}) }}
>>node "b" name="Leg" {{
>>>component "engine.SpriteRenderer" {{}}
>>}}
>>node "c" prefab=asset({claw}) {{
>>>override "d" prop="node.name" value="Left" {{}}
>>>addNode "e" {{
>>>>node "f" name="Ring" {{}}
>>>}}
>>}}
>}}
}}
)")},
          {beachPath, file(R"(scene {{
>node "1" prefab=asset({crab}) {{
>>override "a" prop="node.name" value="King" {{}}
>>override "c/e" prop="node.name" value="Point" {{}}
>>override "c/f" prop="node.name" value="Crown" {{}}
>}}
>node "2" prefab=asset({crab}) {{
>>override "c" prop="node.name" value="Right" {{}}
>>override "c" prop="node.name" value="" {{}}
>}}
}}
)")}};
}

std::string describe(const BoundTracks& bound) {
  std::string text;
  for (const BoundTrack& each : bound.tracks) {
    text += fmt::format("{} {} {} {} {} {} {} {} {}\n", each.track->keywordSpan.start, each.claim,
                        each.ends.size(), each.node, each.misfitNode, each.misfit.meant, each.doubtfulNode,
                        each.first, static_cast<int>(each.fate));
  }
  return text;
}

/// Those of the beach's nodes. Each must also be the world's, where that has the node and is sure of it.
std::string namesOnBeach(const Project& game) {
  std::string names;
  for (const SceneNode* block : game.nodes().idsOf(beachPath)->blocks()) {
    for (const char* key : {"", "a", "b", "c", "c/d", "c/e", "c/f"}) {
      const std::string_view name = game.nodes().nameAt({block, key});
      const NodeIndex node = game.nodes().homeNodeAt({block, key});
      if (node != noNode && !game.world()[node].uncertain) {
        REQUIRE(name == game.world()[node].name);
      }
      names.append(name).append(" ");
    }
  }
  return names;
}

struct GameWithOpenFile {
  GameWithOpenFile(const std::string& path, const std::string& text,
                   std::map<std::string, std::string> others = {}) {
    disk.files = {{"/w/project.aego", "project version=1 {}"}, {path, text}};
    disk.files.merge(others);
    file = workspace.open(path, text);
    workspace.indexAll();
  }

  const Project& game() const { return *workspace.projectOf(*file); }

  void typeBefore(std::string_view piece, std::string_view letters) {
    workspace.edit(*file, Span::at(static_cast<Offset>(file->text().bytes().find(piece))), letters);
  }

  testing::MemoryDisk disk;
  Workspace workspace{disk};
  std::shared_ptr<SourceFile> file;
};

void requireFreshFacts(const GameWithOpenFile& open) {
  INFO(open.file->text().bytes());
  const FileFacts& kept = open.file->facts();
  const FileFacts fresh = factsOfDocument(*open.file->document(), open.file->role());
  REQUIRE(kept.assetUses == fresh.assetUses);
  REQUIRE(kept.damaged == fresh.damaged);
  if (const auto* scene = fresh.as<SceneFacts>()) {
    REQUIRE(kept.as<SceneFacts>()->nodes == scene->nodes);
    REQUIRE(kept.as<SceneFacts>()->root == scene->root);
    const SceneIds& keptIds = *open.game().nodes().idsOf(scenePath);
    const SceneIds freshIds(*kept.as<SceneFacts>());
    REQUIRE(keptIds.blocks() == freshIds.blocks());
    for (const std::string& id :
         {std::string("a2"), freshIds.blocks().empty() ? "" : freshIds.blocks().back()->id}) {
      REQUIRE(keptIds.find(id).block == freshIds.find(id).block);
      REQUIRE(keptIds.find(id).key == freshIds.find(id).key);
    }
    const World& keptWorld = open.game().world();
    const World freshWorld(open.game().index(), open.game().assets());
    REQUIRE(outlineOf(keptWorld, keptWorld.roots().front()) ==
            outlineOf(freshWorld, freshWorld.roots().front()));
  }
}

} // namespace

TEST_CASE("Kept facts, and the world made of them, equal fresh ones after any edits") {
  std::mt19937 random(6);
  for (unsigned round = 0; round < 60; ++round) {
    const bool isClip = round % 3 == 0;
    GameWithOpenFile open(isClip ? clipPath : scenePath,
                          isClip ? clipOfSprites() : sceneWithAllParts(round % 8));
    testing::Typist typist(random);
    for (int step = 0; step < 16; ++step) {
      requireFreshFacts(open);
      const TextEdit edit = typist.next(open.file->text());
      open.workspace.edit(*open.file, edit.span, edit.text);
    }
  }
}

TEST_CASE("Kept bindings equal fresh ones after any edits of a clip") {
  std::mt19937 random(7);
  for (unsigned round = 0; round < 6; ++round) {
    GameWithOpenFile open(clipPath, beach().at(clipPath), beach());
    REQUIRE(open.game().boundTracks(clipId).tracks.front().fate == TrackFate::Plays);
    testing::Typist typist(random);
    for (int step = 0; step < 24; ++step) {
      const TextEdit edit = typist.next(open.file->text());
      open.workspace.edit(*open.file, edit.span, edit.text);
      INFO(open.file->text().bytes());
      const Project& game = open.game();
      REQUIRE(describe(game.boundTracks(clipId)) ==
              describe(bindTracks(game, clipId, game.world().playersOf(clipId))));
    }
  }
}

TEST_CASE("Nodes are named without the world, as it would name them, after any edits") {
  GameWithOpenFile first(beachPath, beach().at(beachPath), beach());
  const SceneNode* king = &first.file->facts().as<SceneFacts>()->nodes.front();
  CHECK(first.game().nodes().nameAt({king, "c/f"}) == "Crown");
  CHECK_FALSE(first.game().hasCurrentWorld());
  CHECK(namesOnBeach(first.game()) ==
        "King King Leg Left Left Point Crown Crab Crab Leg Node Node Tip Ring ");

  std::mt19937 random(8);
  for (const char* path : {beachPath, crabPath, clawPath, beachPath, crabPath}) {
    GameWithOpenFile open(path, beach().at(path), beach());
    testing::Typist typist(random);
    for (int step = 0; step < 20; ++step) {
      const std::string text(open.file->text().bytes());
      INFO(text);
      REQUIRE(namesOnBeach(open.game()) == namesOnBeach(GameWithOpenFile(path, text, beach()).game()));
      const TextEdit edit = typist.next(open.file->text());
      open.workspace.edit(*open.file, edit.span, edit.text);
    }
  }
}

TEST_CASE("An edit of a block's head changes what the assets in it must be") {
  GameWithOpenFile clip(clipPath, clipOfSprites());
  CHECK(clip.file->facts().assetUses[4].wanted == schema::AssetKind::Sprite);
  clip.typeBefore("assetRef", "x");
  CHECK(clip.file->facts().assetUses[4].wanted == schema::AssetKind::Unknown);

  GameWithOpenFile scene(scenePath, sceneWithAllParts(0));
  CHECK(scene.file->facts().assetUses.back().wanted == schema::AssetKind::Controller);
  scene.typeBefore("controller\"", "x");
  CHECK(scene.file->facts().assetUses.back().wanted == schema::AssetKind::Unknown);
}

TEST_CASE("The world outlives an edit that changes nothing in it, and follows its positions") {
  GameWithOpenFile open(scenePath, sceneWithAllParts(3));
  const World* world = &open.game().world();
  open.typeBefore("1, 2]", "70");
  open.typeBefore("tint", "x");
  REQUIRE(&open.game().world() == world);
  const auto crab = static_cast<Offset>(open.file->text().bytes().find("a1"));
  CHECK((*world)[world->childOf(world->roots().front(), "Crab")].span().start == crab);
  CHECK(open.game().nodes().idsOf(scenePath)->blockAt(crab)->name == "Crab");

  open.typeBefore("Crab\"", "King");
  const World& renamed = open.game().world();
  CHECK(renamed.childOf(renamed.roots().front(), "KingCrab") != noNode);
}

TEST_CASE("A rig outlives the edit of a data file, but not that of a material") {
  const std::string path = GENERATE("/w/assets/a.aedata", "/w/assets/a.aemat");
  GameWithOpenFile open(path, "data {}");
  const language::Document machine("controller { state \"A\" {} }", schema::FileKind::Controller);
  const auto rig = open.game().rigOf("/w/assets/a.aectrl", *machine.controller());
  open.typeBefore("}", " ");
  CHECK((open.game().rigOf("/w/assets/a.aectrl", *machine.controller()) == rig) == path.ends_with(".aedata"));
}

TEST_CASE("An id leads to the first node that has it, also one that an instance gives out") {
  GameWithOpenFile open(scenePath, R"(scene {
  node "a" name="First" {}
  node "b" prefab="1" {
    id "key" node="c" {}
    override "key" prop="node.name" value="Off" orphan=true {}
    override "key" prop="node.name" value="On" {}
  }
  node "a" name="Second" {}
})");
  const SceneIds& ids = *open.game().nodes().idsOf(scenePath);
  CHECK(ids.find("a").block->name == "First");
  CHECK(ids.find("c").block->id == "b");
  CHECK(ids.find("c").key == "key");
  CHECK(ids.find("d").block == nullptr);
  CHECK(nodeDeclarations(*open.file).at(2).name == "On");
}
