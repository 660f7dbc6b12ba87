#include "project/project.hpp"
#include "project/workspace.hpp"
#include "support/catch.hpp"
#include "support/memory_disk.hpp"
#include "support/nested_samples.hpp"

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

struct GameWithOpenFile {
  GameWithOpenFile(const std::string& path, const std::string& text) {
    disk.files = {{"/w/project.aego", "project version=1 {}"}, {path, text}};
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
    REQUIRE(*kept.as<SceneFacts>() == *scene);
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
    GameWithOpenFile open(isClip ? "/w/assets/walk.aeanim" : scenePath,
                          isClip ? clipOfSprites() : sceneWithAllParts(round % 8));
    testing::Typist typist(random);
    for (int step = 0; step < 16; ++step) {
      requireFreshFacts(open);
      const TextEdit edit = typist.next(open.file->text());
      open.workspace.edit(*open.file, edit.span, edit.text);
    }
  }
}

TEST_CASE("An edit of a block's head changes what the assets in it must be") {
  GameWithOpenFile clip("/w/assets/walk.aeanim", clipOfSprites());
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
