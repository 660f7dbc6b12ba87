// Instances share the nodes that they do not change, and tracks are held against nodes that are alike once.

#include "project/project.hpp"
#include "support/catch.hpp"
#include "support/marked_project.hpp"

#include <fmt/format.h>

using namespace aetext;
using namespace aetext::testing;

namespace {

constexpr const char* playedClip = "assets/run.aeanim";

std::string trackOn(std::string_view path, std::string_view prop = "transform.rotation") {
  return fmt::format("track \"{}\" prop=\"{}\" kind=float32 {{ key t=0 v=0 {{}} }}\n", path, prop);
}

std::string instanceOf(std::string_view prefab, std::string_view id, std::string_view changes = "") {
  return fmt::format("node \"{}\" prefab=asset(\"{}\") {{ {} }}\n", id,
                     idOf(fmt::format("{}.aeprefab", prefab)), changes);
}

std::string renaming(std::string_view key, std::string_view name) {
  return fmt::format(R"(override "{}" prop="node.name" value="{}" {{}})", key, name);
}

template <typename Text>
std::string timesOver(int count, Text textFor) {
  std::string text;
  for (int number = 0; number < count; ++number) {
    text += textFor(std::to_string(number));
  }
  return text;
}

/// The hero is a prefab with two guns, and the scene has `nodes`.
Files armedHero(const std::string& nodes, const std::string& tracks) {
  const std::string guns = instanceOf("gun", "left") + instanceOf("gun", "right");
  return {
      {"prefabs/gun.aeprefab", sceneText(nodeText("Gun", nodeText("Barrel", spriteRendererText)), "prefab")},
      {"prefabs/hero.aeprefab", sceneText(nodeText("Hero", animatorText() + guns), "prefab")},
      {"scenes/main.aescene", sceneText(nodes)},
      {playedClip, "anim length=1 {\n" + tracks + "}\n"}};
}

std::size_t nodesWithAnimator(MarkedProject& game) {
  return game.workspace.projectOf(game[playedClip])->playersOfClip(MarkedProject::pathOf(playedClip)).size();
}

} // namespace

TEST_CASE("Thousands of identical instances are one player, and the last track is still checked") {
  const std::string nodes = timesOver(3400, [](const std::string& id) {
    return instanceOf("hero", id, R"(override "Hero" prop="transform.position" value=[1, 2] {})");
  });
  const std::string tracks =
      timesOver(70, [](const std::string& id) { return trackOn("Gun", "Wobble.f" + id); });
  Files files = armedHero(nodes, tracks + trackOn("../Hero_3400/Gun_2") + trackOn("Gnu"));
  files["project.aego"] = "project version=1 { native=true }";
  MarkedProject game(files);
  // All of them turn the last one's gun.
  CHECK(game.problems(playedClip) == Lines{"ANM004 transform.rotation", "ANM005 Gnu"});
  CHECK(nodesWithAnimator(game) == 1);
}

TEST_CASE("A change to one instance leaves the others as they are") {
  const std::string nodes =
      instanceOf("hero", "a", renaming("right/Barrel", "Tip")) + instanceOf("hero", "b");
  const std::string tracks = trackOn("Gun_2/Tip") + trackOn("Gun_2/Barrel") + trackOn("Gun/Tip");
  CHECK(MarkedProject(armedHero(nodes, tracks)).problems(playedClip) == Lines{"ANM005 Gun/Tip"});
}

TEST_CASE("The one odd instance among many is found") {
  const std::string nodes =
      timesOver(100,
                [](const std::string& id) { return instanceOf("hero", id, renaming("Hero", "H" + id)); }) +
      instanceOf("hero", "odd", R"(removeComponent "left/Barrel" owner="engine.SpriteRenderer" {})");
  const std::string tracks =
      trackOn("Gun/Barrel", "SpriteRenderer.tint.a") + trackOn("Gun_2/Barrel", "SpriteRenderer.tint.r");
  CHECK(MarkedProject(armedHero(nodes, tracks)).problems(playedClip) ==
        Lines{"ANM001 SpriteRenderer.tint.a"});
}

TEST_CASE("A path climbs from an instance to each of its own parents") {
  const std::string nodes = nodeText("Boat", instanceOf("hero", "a") + nodeText("Oar", spriteRendererText)) +
                            nodeText("Raft", instanceOf("hero", "b") + nodeText("Oar"));
  const std::string tracks =
      trackOn("../Oar", "SpriteRenderer.tint.a") + trackOn("Gun/Barrel/../../../../Raft/Oar");
  CHECK(MarkedProject(armedHero(nodes, tracks)).problems(playedClip) ==
        Lines{"ANM001 SpriteRenderer.tint.a"});
}

TEST_CASE("Two instances of one prefab are two nodes to the clips of an Animator") {
  const auto problemsBeside = [](std::string_view path) {
    Files files = armedHero(instanceOf("hero", "a"), trackOn(path, "SpriteRenderer.tint.a"));
    files["assets/idle.aeanim"] =
        R"(anim length=1 { track "Gun/Barrel" prop="SpriteRenderer.tint" kind=color { key t=0 v=#ffffffff {} } })";
    return MarkedProject(files).problems(playedClip);
  };
  CHECK(problemsBeside("Gun_2/Barrel").empty());
  CHECK(problemsBeside("/Hero/Gun/Barrel") == Lines{"ANM004 SpriteRenderer.tint.a"});
}

TEST_CASE("An instance reorders its children, keeps its root, and reaches what a nested one adds") {
  Files files = armedHero(
      instanceOf("hero", "a",
                 R"(remove "Hero" {} order "Hero" children=["right"] {})" + renaming("right/Sight", "Scope")),
      trackOn("Gun/Barrel/Scope") + trackOn("Gun_2/Barrel/Scope"));
  const std::string sighted = instanceOf("gun", "right", "addNode \"Barrel\" { " + nodeText("Sight") + " }");
  files["prefabs/hero.aeprefab"] =
      sceneText(nodeText("Hero", animatorText() + instanceOf("gun", "left") + sighted), "prefab");
  CHECK(MarkedProject(files).problems(playedClip) == Lines{"ANM005 Gun_2/Barrel/Scope"});
}

TEST_CASE("Prefabs that multiply, or form a ring, are expanded once each") {
  const bool isRing = GENERATE(false, true);
  const int count = isRing ? 9 : 7;
  Files files = armedHero(instanceOf("p0", "top"), trackOn("Gnu"));
  for (int level = 0; level < count; ++level) {
    const std::string next = fmt::format("p{}", isRing ? (level + 1) % count : level + 1);
    const std::string many = timesOver(10, [&](const std::string& id) {
      return nodeText("Slot" + id, instanceOf(next == "p7" ? "hero" : next, id));
    });
    files[fmt::format("prefabs/p{}.aeprefab", level)] = sceneText(nodeText("Level", many), "prefab");
  }
  // The guns would be a ninth level.
  files["prefabs/hero.aeprefab"] = sceneText(nodeText("Hero", animatorText() + nodeText("Gun")), "prefab");
  MarkedProject game(files);
  CHECK(game.problems(playedClip) == Lines{"ANM005 Gnu"});
  CHECK(nodesWithAnimator(game) == 1);
}

TEST_CASE("Instances that change too much to expand leave the clips unchecked") {
  const std::string change = R"(addNode "Crate" { node "Lid" name="Lid" {} })";
  const std::string crates =
      timesOver(2100, [&](const std::string& id) { return instanceOf("crate", id, change); });
  const std::string parts =
      timesOver(1000, [](const std::string& id) { return "component \"P" + id + "\" {}\n"; });
  Files files = armedHero(crates + instanceOf("hero", "a"), trackOn("Gun"));
  files["prefabs/crate.aeprefab"] = sceneText(nodeText("Crate", parts), "prefab");
  CHECK(MarkedProject(files).problems(playedClip) == Lines{"unchecked track"});
}

TEST_CASE("The first track that is too much to follow from all players is unchecked") {
  const std::string nodes = timesOver(
      500, [](const std::string& id) { return instanceOf("hero", id, renaming("Hero", "H" + id)); });
  const std::string roundabout = timesOver(10'000, [](const std::string& /*id*/) { return "Gun/../"; });
  MarkedProject game(armedHero(nodes, trackOn("Gnu") + trackOn(roundabout)));
  CHECK(game.problems(playedClip) == Lines{"ANM005 Gnu", "unchecked track"});
}
