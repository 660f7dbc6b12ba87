#include "features/navigation/navigation.hpp"
#include "support/catch.hpp"
#include "support/marked_document.hpp"
#include "support/marked_project.hpp"

#include <fmt/format.h>

using namespace aetext;
using namespace aetext::features;
using namespace aetext::testing;

namespace {

constexpr const char* runFile = "assets/run.aeanim";
constexpr const char* mainScene = "scenes/main.aescene";

std::string clipOf(const std::string& members) {
  return "anim length=1 {\n  " + members + "\n}\n";
}

std::string clipDriving(const std::string& path, const std::string& prop, const std::string& kind = "float32",
                        const std::string& attributes = "") {
  const std::string value(language::exampleValue(language::trackKindOf(kind)));
  return clipOf("track \"" + path + "\" prop=\"" + prop + "\" kind=" + kind + attributes +
                " { key t=0 v=" + value + " {} }");
}

Lines trackProblems(const std::string& clip, Files files = {}) {
  files[runFile] = clip;
  return MarkedProject(files).problems(runFile);
}

Lines pathProblems(const std::string& path, const Files& files = {}) {
  return trackProblems(clipDriving(path, "transform.rotation"), files);
}

/// The hero as a prefab, and a scene that places it with `changes`.
Files placedHero(const std::string& changes) {
  const std::string hero = nodeText("Hero", animatorText() + spriteRendererText + nodeText("Arm"));
  return {{"prefabs/hero.aeprefab", sceneText(hero, "prefab")},
          {mainScene, sceneText("node \"i\" prefab=${hero.aeprefab} { " + changes + " }")}};
}

Files heroWith(const std::string& members) {
  return {{mainScene, sceneText(nodeText("Hero", animatorText() + members) + nodeText("Camera"))}};
}

} // namespace

TEST_CASE("A track's path is resolved from the nodes that play its clip") {
  for (const char* path :
       {"", ".", "Arm", "Arm/Hand", "./Arm//Hand/", "Arm/../Arm", "/Hero/Arm", "../Hero"}) {
    CAPTURE(path);
    CHECK(pathProblems(path).empty());
  }
  for (const std::string path : {"arm", "Hand", "Arm/Foot", "/Arm", "../..", "Hero"}) {
    CHECK(pathProblems(path) == Lines{"ANM005 " + path});
  }
}

TEST_CASE("Prefabs and instances are read as loosely as the engine reads them") {
  CHECK(pathProblems("Tail", placedHero(nodeText("Tail"))) == Lines{"ANM005 Tail"});
  const std::string removal = R"(removeComponent "Hero" owner="engine.SpriteRenderer" orphan=true {})";
  CHECK(trackProblems(clipDriving("", "SpriteRenderer.tint.a"), placedHero(removal)) ==
        Lines{"ANM001 SpriteRenderer.tint.a"});
  Files files = placedHero("");
  files[mainScene] = sceneText("node \"i\" prefab=\"" + idOf("hero.aeprefab") + "\" {}");
  files["prefabs/hero.aeprefab"] = sceneText(nodeText("Hero", animatorText() + nodeText("Arm")));
  CHECK(pathProblems("/Hero/Arm", files).empty());
  CHECK(pathProblems("Tail", files) == Lines{"ANM005 Tail"});
}

TEST_CASE("A wrong key leaves a track's path checked, but a wrong head does not") {
  const auto isPathReported = [](const char* kind, const char* key) {
    const std::string track =
        fmt::format("track \"Tail\" prop=\"transform.rotation\" {} {{\n    {} {{}}\n  }}", kind, key);
    return std::ranges::count(trackProblems(clipOf(track)), "ANM005 Tail") == 1;
  };
  CHECK(isPathReported("kind=float32", "key v=1"));
  CHECK(isPathReported("kind=float32", "key t=0 v=\"1"));
  CHECK_FALSE(isPathReported("kind=flt", "key v=1"));
}

TEST_CASE("A misspelt path is mended, and a right one leads to its node") {
  MarkedProject game(Files{{runFile, clipDriving("Arm/Hnad", "transform.rotation")}});
  REQUIRE(game.fix(runFile, "Change to \"Arm/Hand\""));
  CHECK(game.problems(runFile).empty());
  const auto jumps = definitions(game.workspace, game[runFile], game.offsetOf(runFile, "Hand"));
  REQUIRE(jumps.size() == 1);
  CHECK(game.describe({{jumps[0].path, jumps[0].selection}}) == Lines{"main.aescene Hand"});
}

TEST_CASE("A path is missing only if every player surely lacks it") {
  const std::string player = "component \"animation.AnimationPlayer\" { clip=${run.aeanim} }";
  CHECK(pathProblems("Tail", {{"scenes/b.aescene", sceneText(nodeText("Fox", player + nodeText("Tail")))}})
            .empty());
  CHECK(pathProblems("Tail", {{mainScene, sceneText(nodeText("Fox", player))}}) == Lines{"ANM005 Tail"});
  CHECK(pathProblems("Tail", {{mainScene, absent}}).empty());
  CHECK(pathProblems("Tail", heroWith("node \"i\" prefab=${gone} {}")) == Lines{"unchecked track"});
  CHECK(pathProblems("Tail", heroWith("node \"i\" name= {}")) == Lines{"unchecked track"});
  CHECK(pathProblems("../Anything", placedHero("")).empty());
}

TEST_CASE("Namesakes are numbered") {
  const Files files = heroWith(nodeText("Leg") + nodeText("Leg") + nodeText("Leg_2"));
  CHECK(pathProblems("Leg_3", files).empty());
  CHECK(pathProblems("Leg_4", files).size() == 1);
}

TEST_CASE("An instance's changes are applied") {
  const std::string rename = R"(override "Arm" prop="node.name" value="Wing")";
  CHECK(pathProblems("Wing", placedHero(rename + " {}")).empty());
  CHECK(pathProblems("Wing", placedHero(rename + " orphan=true {}")).size() == 1);
  CHECK(pathProblems("Arm/Sword", placedHero("addNode \"Arm\" { " + nodeText("Sword") + " }")).empty());

  const std::string armTint = clipDriving("Arm", "SpriteRenderer.tint", "color");
  CHECK(trackProblems(armTint, placedHero("")).size() == 1);
  CHECK(trackProblems(armTint, placedHero("remove \"Arm\" {}")).empty());
  CHECK(trackProblems(armTint, placedHero(std::string("addComponent \"Arm\" { ") + spriteRendererText + " }"))
            .empty());
  CHECK(trackProblems(clipDriving("", "SpriteRenderer.tint", "color"),
                      placedHero(R"(removeComponent "Hero" owner="engine.SpriteRenderer" {})")) ==
        Lines{"ANM001 SpriteRenderer.tint"});

  Files files = placedHero(R"(override "Hero" prop="animation.Animator.controller" value=${foe.aectrl} {})");
  files.insert({{"assets/foe.aectrl", "controller { state \"A\" clip=${bite.aeanim} {} }"},
                {"assets/bite.aeanim", clipDriving("Jaw", "transform.rotation")}});
  CHECK(MarkedProject(files).problems("assets/bite.aeanim") == Lines{"ANM005 Jaw"});
}

TEST_CASE("Nested instances are reached by their keys, and a prefab that holds itself ends") {
  Files files = placedHero(R"(override "gun/Barrel" prop="node.name" value="Tip" {})");
  files["prefabs/hero.aeprefab"] =
      sceneText(nodeText("Hero", animatorText() + "node \"gun\" prefab=${gun.aeprefab} {}"), "prefab");
  files["prefabs/gun.aeprefab"] = sceneText(
      nodeText("Gun", nodeText("Barrel", nodeText("Spark", "node \"x\" prefab=${gun.aeprefab} {}"))),
      "prefab");
  CHECK(pathProblems("Gun/Tip/Spark", files).empty());
  CHECK(pathProblems("Gun/Grip", files) == Lines{"ANM005 Gun/Grip"});
}

TEST_CASE("A known field must have the track's kind") {
  const auto problemsOf = [](const std::string& prop, const std::string& kind) {
    return trackProblems(clipDriving("", prop, kind));
  };
  CHECK(problemsOf("SpriteRenderer.tint", "vec2") == Lines{"ANM001 vec2"});
  CHECK(problemsOf("engine.SpriteRenderer.Tint.a", "color") == Lines{"ANM001 color"});
  CHECK(problemsOf("transform.position", "vec3") == Lines{"ANM001 vec3"});
  CHECK(problemsOf("transform.position.z", "float32") == Lines{"ANM001 transform.position.z"});
  CHECK(problemsOf("transform.angle", "float32") == Lines{"ANM001 transform.angle"});
  CHECK(problemsOf("Light2D.range", "float32") == Lines{"ANM001 Light2D.range"});
  CHECK(problemsOf("SpriteRenderer.tint", "vec4").empty());
  CHECK(problemsOf("SpriteRenderer.order", "int64").empty());
  CHECK(problemsOf("transform.Scale.y", "float64").empty());

  const std::string spatial = sceneText("node \"a\" space=\"3d\" { " + animatorText() + " }");
  CHECK(trackProblems(clipDriving("", "transform.position", "vec3"), {{mainScene, spatial}}).empty());
  CHECK(
      trackProblems(clipDriving("", "SpriteRenderer.tint"), heroWith("component \"game.SpriteRenderer\" {}"))
          .empty());

  const MarkedProject game(Files{{runFile, clipDriving("", "SpriteRenderer.tint")}});
  CHECK(diagnose(game.workspace, "/game/assets/run.aeanim").at(0).severity == language::Severity::Warning);
}

TEST_CASE("A script's fields can be driven") {
  const Files files = {{"scripts/a.aes", "script Hero { var Aim Vec2 }\nscript Foe { var Aim Vec2 }"}};
  CHECK(trackProblems(clipDriving("", "script/Hero.Aim", "vec2"), files).empty());
  CHECK(trackProblems(clipDriving("", "script/game.Hero.Aim"), files) == Lines{"ANM001 float32"});
  CHECK(trackProblems(clipDriving("", "script/Foe.Aim", "vec2"), files) == Lines{"ANM001 script/Foe.Aim"});
}

TEST_CASE("The clips of one Animator are checked together") {
  const auto together = [](const std::string& idle, const std::string& run) {
    MarkedProject game(Files{{"assets/idle.aeanim", idle}, {runFile, run}});
    CHECK(game.problems("assets/idle.aeanim").size() == game.problems(runFile).size());
    return game.problems(runFile);
  };
  const std::string tint = clipDriving("", "SpriteRenderer.tint", "color");
  const std::string alpha = clipDriving(".", "engine.SpriteRenderer.tint.a");
  CHECK(together(tint, alpha) == Lines{"ANM004 engine.SpriteRenderer.tint.a"});
  CHECK(together(tint, clipDriving("", "SpriteRenderer.Tint", "vec4")) == Lines{"ANM001 vec4"});
  CHECK(together(clipDriving("", "transform.rotation"), clipDriving("", "transform.rotation", "float64")) ==
        Lines{"ANM001 float64"});
  CHECK(together(tint, tint).empty());
  CHECK(together(clipDriving("", "SpriteRenderer.tint.r"), alpha).empty());
  CHECK(together(clipDriving("Arm/Hand", "SpriteRenderer.tint", "color"), alpha).empty());
}

TEST_CASE("A body forbids some transform tracks") {
  const auto withBody = [](const std::string& type) {
    return heroWith("component \"physics.Body2D\" { type=" + type + " }");
  };
  const std::string shown = clipDriving("", "transform.position", "vec2");
  const std::string simulated = clipDriving("", "transform.position", "vec2", " authority=simulation");
  const Lines forbidden = {"ANM006 transform.position"};
  CHECK(trackProblems(shown, withBody("dynamic")) == forbidden);
  CHECK(trackProblems(simulated, withBody("dynamic")) == forbidden);
  CHECK(trackProblems(simulated, withBody("static")) == forbidden);
  CHECK(trackProblems(shown, withBody("static")).empty());
  CHECK(trackProblems(clipDriving("", "transform.position", "vec2", " root=true"), withBody("kinematic"))
            .empty());

  Files files = withBody("kinematic");
  files[runFile] = shown;
  MarkedProject game(files);
  REQUIRE(game.fix(runFile, "Set authority=simulation"));
  CHECK(game.text(runFile) == simulated);
  CHECK(game.problems(runFile).empty());
}

TEST_CASE("Paths complete from the nodes that play the clip") {
  const auto labelsFor = [](const std::string& head) {
    return MarkedProject(Files{{runFile, clipOf(head)}}).labels(runFile);
  };
  CHECK(labelsFor("track \"‸\" {}") == Lines{"Arm", "Arm/Hand"});
  CHECK(labelsFor("frames \"Arm/‸") == Lines{"Arm/Hand"});
  CHECK(labelsFor("track \"/H‸\" {}").front() == "/Hero");
}

TEST_CASE("A prop completes from its node's components, and fills in the kind") {
  const std::string typed =
      GENERATE("prop=‸ {}", "prop=\"Spr‸ {}", "prop=\"‸\" {}", "prop=\"tint‸\" kind=vec2 {}");
  MarkedProject game(Files{{runFile, clipOf("track \"\" " + typed)}});
  CAPTURE(typed);
  CHECK(game.completed(runFile, "SpriteRenderer.tint") ==
        clipOf(R"(track "" prop="SpriteRenderer.tint" kind=color {})"));
  CHECK(game.completed(runFile, "Light2D.color") == absent);
}

TEST_CASE("Props complete as lanes, in frames, and where no node is known") {
  const auto labelsFor = [](const std::string& head) {
    return MarkedProject(Files{{runFile, clipOf(head)}}).labels(runFile);
  };
  CHECK(labelsFor(R"(track "" prop="transform.scale.‸" {})") ==
        Lines{"transform.scale.x", "transform.scale.y"});
  CHECK(labelsFor(R"(frames "" flipProp="‸" {})") == Lines{"Animator.playOnStart", "Animator.rootFallback",
                                                           "SpriteRenderer.flipX", "SpriteRenderer.flipY"});
  CHECK(labelsFor(R"(track "Lamp" prop="Light2D.inten‸" {})").front() == "Light2D.intensity");
}

TEST_CASE("Events must be declared, complete, and lead to their declaration") {
  MarkedProject game(Files{
      {runFile,
       clipOf(R"(event t=0 name="‸Land" {} event t=0 name=Hit {} event t=0 name="Roar" payload=0.5 {})")}});
  CHECK(game.problems(runFile) == Lines{"ANM003 Roar"});
  CHECK(diagnose(game.workspace, game[runFile]).at(0).severity == language::Severity::Error);
  CHECK(game.labels(runFile) == Lines{"Land", "Footstep", "Hit"});
  const auto jumps = definitions(game.workspace, game[runFile], game.marks(runFile).cursor());
  REQUIRE(jumps.size() == 1);
  CHECK(game.describe({{jumps[0].path, jumps[0].selection}}) == Lines{"project.aego Land"});
  CHECK(game.describe(references(game.workspace, game["project.aego"], jumps[0].selection.start,
                                 Declarations::Omit)) == Lines{"run.aeanim Land"});

  REQUIRE(game.fix(runFile, "Declare the event \"Roar\""));
  CHECK(mentions(game.text("project.aego"), "{}\n    event \"Roar\" payload=float {}\n  }\n"));
  CHECK(game.problems(runFile).empty());

  game.write("project.aego", "project version=1 {\n  name=\"A\"\n}\n");
  REQUIRE(game.fix(runFile, "Declare the event \"Land\""));
  CHECK(game.text("project.aego") ==
        "project version=1 {\n  name=\"A\"\n  animation {\n    event \"Land\" {}\n  }\n}\n");
  game.write("project.aego", "project { animation { event ");
  CHECK(game.problems(runFile) == Lines{"unchecked Land"});
}
