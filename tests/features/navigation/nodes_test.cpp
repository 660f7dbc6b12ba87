// Nodes: by their ids, keys, names and paths.

#include "features/display/inlay_hints.hpp"
#include "features/display/outline.hpp"
#include "support/asked.hpp"
#include "support/catch.hpp"
#include "support/strings.hpp"

using namespace aetext;
using namespace aetext::features;
using namespace aetext::testing;

namespace {

constexpr const char* knightPrefab = "prefabs/knight.aeprefab";
constexpr const char* knightScene = "scenes/main.aescene";
constexpr const char* knightClip = "assets/run.aeanim";
constexpr const char* knightScript = "scripts/hero.aes";

std::string clipTurning(const Lines& paths) {
  std::string text = "anim length=1 {\n";
  for (const std::string& path : paths) {
    text += "track \"" + path + "\" prop=\"transform.rotation\" kind=float32 { key t=0 v=0 {} }\n";
  }
  return text + "}\n";
}

std::string knightWith(const std::string& children) {
  return sceneText(
      R"(node "k" name="Knight" { )" + animatorText() + scriptsText("game.Hero") + children + "}", "prefab");
}

/// A knight with an Arm and a Hand, which a scene places with those entries.
Files knightGame(const std::string& entries = "", const std::string& otherNodes = "") {
  return {
      {knightPrefab, knightWith(R"(node "a" name="Arm" { node "h" name="Hand" {} })")},
      {knightScene, sceneText(R"(node "i" prefab=${knight.aeprefab} { )" + entries + " }\n" + otherNodes)},
      {knightClip, clipTurning({"Arm", "Arm/Hand"})},
      {knightScript, R"(script Hero { func F() { node.Child("Arm").Child("Hand") } })"}};
}

std::string namingOverride(const std::string& key, const std::string& name) {
  return "override \"" + key + R"(" prop="node.name" value=")" + name + "\" {}\n";
}

} // namespace

TEST_CASE("A node is renamed alike from each of its mentions") {
  MarkedProject game(knightGame(namingOverride("a", "Arm")));
  const Lines expected = {"hero.aes Arm>Limb", "knight.aeprefab Arm>Limb", "main.aescene Arm>Limb",
                          "run.aeanim Arm>Limb", "run.aeanim Arm>Limb"};
  for (const Asked& place : {Asked{game, knightPrefab, "A|rm"},
                             {game, knightPrefab, "\"|a\""},
                             {game, knightScene, "\"|a\""},
                             {game, knightScene, "A|rm"},
                             {game, knightClip, "A|rm/Hand"},
                             {game, knightScript, "A|rm"}}) {
    CAPTURE(place.file, place.piece);
    CHECK(place.edits("Limb") == expected);
    CHECK(place.rename("Limb").notices.empty());
    CHECK(place.definitions() == Lines{"knight.aeprefab a"});
  }
  game.apply(Asked{game, knightClip, "Ha|nd"}.rename("A \"b\"").files);
  CHECK(mentions(game.text(knightClip), R"("Arm/A \"b\"")"));
  CHECK(game.problems(knightClip).empty());
  CHECK(Asked{game, knightClip, "A |\\"}.edits("C") ==
        Lines{R"(hero.aes A \"b\">C)", R"(knight.aeprefab A \"b\">C)", R"(run.aeanim A \"b\">C)"});
}

TEST_CASE("An override's other name is renamed apart from the prefab's") {
  Files files = knightGame(namingOverride("a", "Wing"),
                           R"(node "j" prefab=${knight.aeprefab} { )" + namingOverride("a", "Wing") + "}");
  files["assets/idle.aeanim"] = clipTurning({"Wing"});
  MarkedProject game(files);
  CHECK(Asked{game, knightScene, "W|ing"}.edits("Fin") ==
        Lines{"idle.aeanim Wing>Fin?", "main.aescene Wing>Fin"});
  CHECK(Asked{game, "assets/idle.aeanim", "W|ing"}.edits("Fin") ==
        Lines{"idle.aeanim Wing>Fin", "main.aescene Wing>Fin", "main.aescene Wing>Fin"});
  CHECK(editsIn(Asked{game, knightPrefab, "A|rm"}.rename("Limb"), game.pathOf(knightScene)).empty());
}

TEST_CASE("An override that is switched off follows the name that it repeats") {
  MarkedProject game(knightGame(R"(override "a" prop="node.name" value="Arm" orphan=true {})"));
  game.apply(Asked{game, knightPrefab, "A|rm"}.rename("Limb").files);
  CHECK(mentions(game.text(knightScene), R"(value="Limb")"));
}

TEST_CASE("A clip that also plays on a node which keeps the name is asked about") {
  MarkedProject game(knightGame("", nodeText("Foe", animatorText() + nodeText("Arm"))));
  const Asked arm{game, knightPrefab, "A|rm"};
  CHECK(arm.edits("Limb") == Lines{"hero.aes Arm>Limb", "knight.aeprefab Arm>Limb", "run.aeanim Arm>Limb?",
                                   "run.aeanim Arm>Limb?"});
  CHECK(mentions(arm.rename("Limb").files.at(1).doubt, "keep the old name"));

  const Asked both{game, knightClip, "A|rm"};
  CHECK(both.edits("Limb").size() == 5);
  CHECK(mentions(both.rename("Limb").notices.at(0), "2 nodes"));
}

TEST_CASE("A namesake's paths are left alone, and those that may lead anywhere are asked about") {
  Files files =
      knightGame("", nodeText("Foe", R"(component "animation.AnimationPlayer" { clip=${foe.aeanim} })" +
                                         nodeText("Arm")));
  files["assets/foe.aeanim"] = files["assets/spare.aeanim"] = clipTurning({"Arm"});
  files[knightClip] = clipTurning({"./Arm/../Arm", "/Knight/Arm", "Arm/Arm", "Army"});
  files[knightScript] = R"(const Way = "Arm/Hand"
    script Hero { func F(other NodeRef) { other.Child("Arm"); node.Find("/Foe/Arm"); node.Child(which)
      if node.Child("Arm").Name() == "Arm" {} } })";
  files["assets/broken.aeanim"] = "anim {";
  MarkedProject game(files);
  const Asked arm{game, knightPrefab, "A|rm"};
  game.apply(arm.rename("Limb").files);
  CHECK(game.text(knightClip) == clipTurning({"./Limb/../Limb", "/Knight/Limb", "Limb/Arm", "Army"}));
  CHECK(mentions(game.text(knightScript), R"(node.Child("Limb").Name() == "Limb")"));

  MarkedProject fresh(files);
  const Change change = Asked{fresh, knightPrefab, "A|rm"}.rename("Limb");
  Lines asked = Asked{fresh, knightPrefab, "A|rm"}.edits("Limb");
  std::erase_if(asked, [](const std::string& edit) { return !edit.ends_with('?'); });
  CHECK(asked ==
        Lines{"hero.aes Arm>Limb?", "hero.aes Arm>Limb?", "run.aeanim Arm>Limb?", "spare.aeanim Arm>Limb?"});
  REQUIRE(change.notices.size() == 2);
  CHECK(mentions(change.notices[0], "broken.aeanim"));
  CHECK(mentions(change.notices[1], "hero.aes:2"));
}

TEST_CASE("Siblings of one name are numbered anew") {
  Files files = knightGame();
  files[knightPrefab] = knightWith(R"(node "a" name="Arm" {} node "b" name="Arm" {} node "c" name="Arm" {})");
  files[knightClip] = clipTurning({"Arm", "Arm_2", "Arm_3"});
  MarkedProject game(files);
  CHECK(Asked{game, knightClip, "Arm|_3"}.edits("Tail") ==
        Lines{"knight.aeprefab Arm>Tail", "run.aeanim Arm_3>Tail"});
  game.apply(Asked{game, knightPrefab, "A|rm"}.rename("Tail").files);
  CHECK(game.text(knightClip) == clipTurning({"Tail", "Arm", "Arm_2"}));

  files = knightGame("", R"(node "j" prefab=${knight.aeprefab} {})");
  files[knightClip] = clipTurning({"/Knight_2/Arm"});
  MarkedProject twins(files);
  CHECK(Asked{twins, knightScene, "\"|j\""}.edits("Sir") ==
        Lines{"knight.aeprefab Knight>Sir", "run.aeanim Knight_2>Sir_2"});
  CHECK(mentions(Asked{twins, knightScene, "\"|j\""}.rename("Sir").notices.at(0), "all its instances"));
}

TEST_CASE("A node's rename adds a missing name, and refuses one that no path could tell apart") {
  MarkedProject game(
      knightGame(R"(addNode "k" { node "n" {} })", R"(node "lost" prefab=${gone.aeprefab} {})"));
  const Asked arm{game, knightPrefab, "A|rm"};
  CHECK(mentions(arm.rename("Node").refusal, "taken by a sibling in main.aescene"));
  CHECK(mentions(arm.rename("a/b").refusal, "No path"));
  CHECK(mentions(arm.rename("..").refusal, "No path"));
  CHECK(mentions(Asked{game, knightScene, "lo|st"}.rename("A").refusal, "prefab"));
  game.apply(Asked{game, knightScene, "\"|n\""}.rename("Cape").files);
  CHECK(mentions(game.text(knightScene), R"(node "n" name="Cape" {})"));
}

TEST_CASE("A key leads into its prefab, at any depth, and is among the node's references") {
  Files files =
      knightGame(R"(remove "h" {} order "k" children=["a"] {} id "a" node=node("x") {})",
                 R"(node "s" prefab=${squad.aeprefab} { override "m/a" prop="node.enabled" value=false {} }
                              node "o" { component "X" { to=node("x") } })");
  files["prefabs/squad.aeprefab"] =
      sceneText(nodeText("q", R"(node "m" prefab=${knight.aeprefab} {})"), "prefab");
  MarkedProject game(files);
  const Asked key{game, knightScene, "m/|a"};
  CHECK(key.hover().starts_with("Arm, a node in knight.aeprefab"));
  CHECK(key.definitions() == Lines{"knight.aeprefab a"});
  CHECK(key.references() == Lines{"hero.aes Arm", "knight.aeprefab Arm", "knight.aeprefab a",
                                  "main.aescene a", "main.aescene a", "main.aescene m/a", "main.aescene x",
                                  "main.aescene x", "run.aeanim Arm", "run.aeanim Arm"});
  CHECK(Asked{game, knightScene, "\"|h\""}.definitions() == Lines{"knight.aeprefab h"});
  CHECK(Asked{game, knightScene, "to=node(\"|x"}.definitions() == Lines{"main.aescene x"});
  CHECK(Asked{game, knightScene, "\"|i\""}.hover().starts_with("Knight, an instance of knight.aeprefab"));
}

TEST_CASE("Hints and the outline give nodes by their names") {
  MarkedProject game(
      knightGame(namingOverride("k", "Sir") + R"(remove "h" {} remove "nope" {})",
                 R"(node "o" name="Door" { component "X" { to=[node("i"), node("O"), node("no")] } })"));
  const SourceFile& scene = game[knightScene];
  Lines hints;
  for (const InlayHint& hint : nodeNameHints(game.workspace, scene, {0, scene.text().size()})) {
    hints.push_back(game.text(knightScene).substr(hint.offset - 3, 3) + hint.label);
  }
  CHECK(hints == Lines{"\"i\"Sir", "\"k\"Sir", "\"h\"Hand", "i\")Sir", "O\")Door"});
  Lines names;
  visitOutline(game.workspace, scene, [&](const OutlineEntry& entry) { names.emplace_back(entry.name); });
  CHECK(names == Lines{"scene", "Sir", "Sir: node.name", "Hand", "nope", "Door", "X"});
}

TEST_CASE("A wrong path is retargeted in every clip where it is wrong") {
  Files files =
      knightGame("", nodeText("Foe", R"(component "animation.AnimationPlayer" { clip=${foe.aeanim} })" +
                                         nodeText("Arm") + nodeText("Limb")));
  files["assets/foe.aeanim"] = clipTurning({"Arm"});
  files["assets/idle.aeanim"] = clipTurning({"Arm/Hand", "Army"});
  SECTION("after a rename by hand") {
    files[knightPrefab] = knightWith(nodeText("Limb", nodeText("Hand")));
    MarkedProject game(files);
    REQUIRE(game.fix(knightClip, R"(Retarget "Arm" to "Limb" in 3 tracks of 2 clips)"));
    CHECK(game.problems(knightClip).empty());
    CHECK(game.text("assets/idle.aeanim") == clipTurning({"Limb/Hand", "Army"}));
    CHECK(game.text("assets/foe.aeanim") == clipTurning({"Arm"}));
  }
  SECTION("after a move") {
    files[knightPrefab] = knightWith(nodeText("Body", nodeText("Arm", nodeText("Hand"))));
    MarkedProject game(files);
    REQUIRE(game.fix(knightClip, "Retarget"));
    CHECK(game.text(knightClip) == clipTurning({"Body/Arm", "Body/Arm/Hand"}));
  }
}
