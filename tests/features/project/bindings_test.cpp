#include "support/catch.hpp"
#include "support/marked_project.hpp"

using namespace aetext;
using namespace aetext::testing;

namespace {

constexpr const char* firstClip = "assets/idle.aeanim";
constexpr const char* secondClip = "assets/run.aeanim";
constexpr const char* heroScene = "scenes/main.aescene";
constexpr const char* heroControllerFile = "assets/hero.aectrl";
constexpr const char* motionText = R"(component "gameplay.Motion2D" {})";
constexpr const char* kinematicText = R"(component "physics.Body2D" { type=kinematic })";
constexpr const char* simulationText = " authority=simulation";
constexpr const char* hitClipText = R"(asset("ae900000000000000000000000000b13"))";

std::string oneTrack(const std::string& path, const std::string& prop, const std::string& kind = "float32",
                     const std::string& attributes = "") {
  const std::string value(language::exampleValue(language::trackKindOf(kind)));
  return "anim length=1 { track \"" + path + "\" prop=\"" + prop + "\" kind=" + kind + attributes +
         " { key t=0 v=" + value + " {} } }";
}

std::string animatedHero(const std::string& members, const std::string& fields = "") {
  return sceneText(nodeText("Hero", "component \"animation.Animator\" { controller=${hero.aectrl} " + fields +
                                        " }\n" + members));
}

std::string playerOf(const std::string& clip) {
  return "component \"animation.AnimationPlayer\" { clip=" + clip + " }\n";
}

Lines problemsOn(const std::string& scene, const std::string& clip) {
  return MarkedProject(Files{{heroScene, scene}, {secondClip, clip}}).problems(secondClip);
}

Lines withCode(Lines lines, std::string_view code) {
  std::erase_if(lines, [&](const std::string& line) { return !line.starts_with(code); });
  return lines;
}

} // namespace

TEST_CASE("A Motion2D owns its node's position, at either authority") {
  const std::string scene = animatedHero(std::string(motionText) + kinematicText + nodeText("Arm"));
  CHECK(problemsOn(scene, oneTrack("", "transform.position", "vec2")) == Lines{"ANM004 transform.position"});
  CHECK(problemsOn(scene, oneTrack("", "transform.position.y", "float32", simulationText)) ==
        Lines{"ANM004 transform.position.y"});
  CHECK(problemsOn(scene, oneTrack("", "transform.rotation", "float32", simulationText)).empty());
  CHECK(problemsOn(scene, oneTrack("Arm", "transform.position", "vec2")).empty());
}

TEST_CASE("A prop that cannot bind is mended") {
  const auto [written, meant] = GENERATE(table<std::string, std::string>({
      {"Transform.rotation", "transform.rotation"},
      {"rotation", "transform.rotation"},
      {"tint.a", "SpriteRenderer.tint.a"},
      {"SpriteRenderer.tnit.a", "SpriteRenderer.tint.a"},
      {"SpriteRendrer.tint.a", "SpriteRenderer.tint.a"},
      {"script/Hero.Strid", "script/Hero.Stride"},
      {"script/Hreo.Stride", "script/Hero.Stride"},
      {"Hero.Stride", "script/Hero.Stride"},
  }));
  CAPTURE(written);
  MarkedProject game(
      Files{{secondClip, oneTrack("", written)}, {"scripts/a.aes", "script Hero { var Stride float }"}});
  CHECK(game.problems(secondClip) == Lines{"ANM001 " + written});
  REQUIRE(game.fix(secondClip, "Change to \"" + meant));
  CHECK(game.problems(secondClip).empty());
}

TEST_CASE("A prop is a warning only where it is sure to fail") {
  const auto severityOf = [](const std::string& prop, const std::string& settings = "") -> std::string {
    const MarkedProject game(Files{{secondClip, oneTrack("", prop)},
                                   {"project.aego", "project version=1 { " + settings + " }"},
                                   {"scripts/a.aes", "script Hero { var On bool }"}});
    const auto found = features::diagnose(game.workspace, MarkedProject::pathOf(secondClip));
    return found.empty() ? "" : std::string(language::wordFor(found.front().severity));
  };
  for (const char* prop :
       {"script/Hero.Nope", "script/Hero.On", "script/Nobody.X1", "Animator.time", "node.enabled"}) {
    CAPTURE(prop);
    CHECK(severityOf(prop) == "warning");
  }
  for (const char* prop : {"SpriteRenderer.glow", "Wobble.amount"}) {
    CHECK(severityOf(prop) == "hint");
    CHECK(severityOf(prop, "native=true").empty());
  }
  CHECK(problemsOn(absent, oneTrack("", "rotation")) == Lines{"ANM001 rotation"});
}

TEST_CASE("The first track of a property sets its authority for all clips") {
  const auto later = [](const std::string& body, const std::string& first, const std::string& second) {
    return MarkedProject(Files{{heroScene, animatedHero(body)},
                               {firstClip, oneTrack("", "transform.rotation", "float32", first)},
                               {secondClip, oneTrack("", "transform.rotation", "float32", second)}})
        .problems(secondClip);
  };
  CHECK(later(kinematicText, simulationText, "").empty());
  CHECK(later(kinematicText, "", simulationText) == Lines{"ANM006 transform.rotation"});
  CHECK(later("", "", simulationText) == Lines{"no-effect transform.rotation"});
}

TEST_CASE("An unscaled player may not change the game") {
  MarkedProject game(Files{{heroScene, animatedHero("", "timeDomain=unscaled")},
                           {firstClip, R"(anim length=1 { event t=0 name="Land" {} })"},
                           {secondClip, oneTrack("", "transform.rotation", "float32", simulationText)}});
  CHECK(game.problems(firstClip) == Lines{"ANM007 Land"});
  CHECK(game.problems(secondClip) == Lines{"ANM007 transform.rotation"});
  REQUIRE(game.fix(firstClip, "Set mode=presentation"));
  REQUIRE(game.fix(secondClip, "Set authority=presentation"));
  CHECK(game.problems(firstClip).empty());
  CHECK(game.problems(secondClip).empty());
}

TEST_CASE("Root motion needs something to move") {
  const std::string clip = oneTrack("", "transform.position", "vec2", " root=true");
  CHECK(problemsOn(sceneText(nodeText("Fox", playerOf("${run.aeanim}"))), clip) == Lines{"ANM009 root=true"});
  CHECK(problemsOn(animatedHero("", "rootMotion=toMotion"), clip) == Lines{"ANM009 root=true"});
  CHECK(problemsOn(animatedHero(motionText, "rootMotion=toMotion"), clip).empty());
  CHECK(problemsOn(animatedHero(motionText, "rootMotion=toTransform"), clip) == Lines{"ANM004 root=true"});
  CHECK(problemsOn(animatedHero("", "rootMotion=toTransform"), clip).empty());
  CHECK(problemsOn(animatedHero("", "rootMotion=toTransform timeDomain=unscaled"), clip) ==
        Lines{"ANM007 root=true"});
}

TEST_CASE("Two players may not drive one property") {
  const auto clashes = [](const std::string& heroPath, const std::string& armPath,
                          const std::string& prop = "transform.rotation") {
    const std::string members =
        nodeText("Arm", playerOf("${wave.aeanim}") + nodeText("Hand")) + nodeText("Leg");
    MarkedProject game(Files{{heroScene, animatedHero(members)},
                             {secondClip, oneTrack(heroPath, "transform.rotation")},
                             {"assets/wave.aeanim", oneTrack(armPath, prop)}});
    CHECK(game.problems("assets/wave.aeanim") == game.problems(secondClip));
    return game.problems(secondClip) == Lines{"ANM004 transform.rotation"};
  };
  CHECK(clashes("Arm", ""));
  CHECK(clashes("Arm/Hand", "Hand"));
  CHECK(clashes("", ".."));
  CHECK(clashes("Leg", "/Hero/Leg"));
  CHECK_FALSE(clashes("", ""));
  CHECK_FALSE(clashes("Arm", "../Leg"));
  CHECK_FALSE(clashes("Arm", "", "transform.scale.x"));
}

TEST_CASE("Instances of one prefab clash only where they reach the same node") {
  const auto problemsOfPair = [](const std::string& path) {
    const std::string pair = R"(node "a" prefab=${fox.aeprefab} {} node "b" prefab=${fox.aeprefab} {})";
    return MarkedProject(Files{{heroScene, sceneText(nodeText("Den", pair))},
                               {"prefabs/fox.aeprefab",
                                sceneText(nodeText("Fox", playerOf("${run.aeanim}")), "prefab")},
                               {secondClip, oneTrack(path, "transform.rotation")}})
        .problems(secondClip);
  };
  CHECK(problemsOfPair("").empty());
  CHECK(problemsOfPair("..") == Lines{"ANM004 transform.rotation"});
}

TEST_CASE("A clip of the engine is checked where it is named") {
  const std::string body = R"(component "physics.Body2D" {})";
  const Lines forbidden = {"ANM006 ae900000000000000000000000000b13"};
  MarkedProject game(
      Files{{heroScene, animatedHero(body)},
            {heroControllerFile, std::string("controller { state \"A\" clip=") + hitClipText + " {} }"}});
  CHECK(game.problems(heroControllerFile) == forbidden);
  game.write(heroScene,
             sceneText(nodeText("A", playerOf(hitClipText)) + nodeText("B", playerOf(hitClipText) + body)));
  CHECK(game.problems(heroControllerFile).empty());
  CHECK(withCode(game.problems(heroScene), "ANM") == forbidden);
}

TEST_CASE("A state whose clip does not import plays nothing") {
  MarkedProject game(Files{{secondClip, "anim length=0 {}"}});
  CHECK(game.problems(heroControllerFile) == Lines{"ANC004 " + idOf("run.aeanim")});
}

TEST_CASE("Only an AnimationPlayer reads onEnd") {
  const std::string clip = oneTrack("", "transform.rotation", "float32", " onEnd=restore");
  CHECK(problemsOn(animatedHero(nodeText("Arm", playerOf("${run.aeanim}"))), clip).empty());
  MarkedProject game(Files{{secondClip, clip}});
  CHECK(game.problems(secondClip) == Lines{"no-effect onEnd=restore"});
  REQUIRE(game.fix(secondClip, "Remove onEnd"));
  CHECK(game.text(secondClip) == oneTrack("", "transform.rotation"));
}

TEST_CASE("A payload must be one that its event has") {
  MarkedProject game(
      Files{{secondClip,
             "anim length=1 { event t=0 name=Footstep payload=2 {} event t=0 name=Hit payload=2 {} }"}});
  CHECK(game.problems(secondClip) == Lines{"wrong-type payload=2"});
  REQUIRE(game.fix(secondClip, "Remove the payload"));
  CHECK(game.problems(secondClip).empty());
}

TEST_CASE("A damaged scene leaves its clips and scripts unchecked, and no others") {
  const std::string script = R"(script Hero { func Update() { node.Get<Animator>().SetFloat("Speed", 1) } })";
  MarkedProject game(Files{{secondClip, oneTrack("", "transform.rotation")},
                           {"scripts/a.aes", script},
                           {"scenes/other.aescene", "scene { node "}});
  CHECK(game.problems(secondClip).empty());
  CHECK(game.problems("scripts/a.aes").empty());
  game.write(heroScene, animatedHero(scriptsText("game.Hero") + "node \"i\" name= {}"));
  CHECK(game.problems(secondClip) == Lines{"unchecked track"});
  CHECK(game.problems("scripts/a.aes") == Lines{"unchecked Speed"});
}

TEST_CASE("A script that is nested too deeply says so") {
  MarkedProject game(Files{{"scripts/a.aes", "script Hero { func Update() " + std::string(300, '{')}});
  CHECK(game.problems("scripts/a.aes") == Lines{"unchecked {"});
}

TEST_CASE("Excluded copies share their ids only where the engine would find them") {
  const auto problemsWithCopyIn = [](const std::string& folder) {
    MarkedProject game(Files{{"aetext.json", R"({"exclude": [")" + folder + "\"]}"},
                             {folder + "/assets/run.aeanim", "anim length=1 {}"}});
    return game.problems("assets/run.aeanim.meta");
  };
  CHECK(problemsWithCopyIn("build").empty());
  CHECK(problemsWithCopyIn("assets/build") == Lines{"META003 " + idOf("run.aeanim")});
}

TEST_CASE("A choice that is written as a number or in quotes counts as the engine reads it") {
  const std::string simulated = oneTrack("", "transform.rotation", "float32", simulationText);
  const auto bodyOf = [](const std::string& type) {
    return animatedHero("component \"physics.Body2D\" { type=" + type + " }");
  };
  CHECK(problemsOn(bodyOf("1"), simulated).empty());
  CHECK(problemsOn(bodyOf("2"), simulated) == Lines{"ANM006 transform.rotation"});
  CHECK(problemsOn(bodyOf("\"dynamic\""), oneTrack("", "transform.rotation")).empty());
  CHECK(problemsOn(animatedHero("", "timeDomain=1"), simulated) == Lines{"ANM007 transform.rotation"});
  CHECK(problemsOn(animatedHero("", "rootMotion=1"),
                   oneTrack("", "transform.position", "vec2", " root=true")) == Lines{"ANM009 root=true"});
}

TEST_CASE("A component is the same under its former name") {
  const std::string written = GENERATE("engine.Camera", "engine.Camera2D");
  const std::string named = GENERATE("engine.Camera", "engine.Camera2D");
  const std::string camera = "component \"" + written + "\" {}";
  CHECK(problemsOn(animatedHero(camera), oneTrack("", named + ".zoom")).empty());
  MarkedProject game(Files{
      {"prefabs/eye.aeprefab", sceneText(nodeText("Eye", animatorText() + camera), "prefab")},
      {heroScene,
       sceneText(R"(node "i" prefab=${eye.aeprefab} { removeComponent "Eye" owner=")" + named + "\" {} }")},
      {secondClip, oneTrack("", "Camera2D.zoom")}});
  CHECK(game.problems(secondClip) == Lines{"ANM001 Camera2D.zoom"});
}
