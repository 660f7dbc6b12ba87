// The findings in clips and scripts that rest on scenes and on `project.aego`. Each has fixes that all mend
// it.

#include "support/catch.hpp"
#include "support/fixes.hpp"

#include <fmt/format.h>

using namespace aetext;
using namespace aetext::testing;

namespace {

struct FixableFinding {
  std::string code;
  /// Of the clip `run.aeanim` or, if it starts with `script`, of a script.
  std::string text;
  Lines titles;
  /// Of the hero's node, and of its Animator.
  std::string members = {};
  std::string animator = {};
  Files others = {};
};

std::string clipWithTrack(const std::string& head, const std::string& value = "0") {
  return fmt::format("anim length=1 {{\n  track {} {{ key t=0 v={} {{}} }}\n}}\n", head, value);
}

void checkFixes(const FixableFinding& wanted) {
  INFO(wanted.text << wanted.members << wanted.animator);
  const std::string name = wanted.text.starts_with("script") ? "scripts/hero.aes" : "assets/run.aeanim";
  const std::string animator =
      fmt::format("component \"animation.Animator\" {{ controller=${{hero.aectrl}} {} }}\n", wanted.animator);
  Files files = wanted.others;
  files.insert({{name, wanted.text},
                {"scenes/main.aescene",
                 sceneText(nodeText("Hero", animator + scriptsText("game.Hero") + wanted.members))}});
  for (std::size_t chosen = 0; chosen < wanted.titles.size(); ++chosen) {
    MarkedProject game(files);
    const auto found = features::diagnose(game.workspace, game[name]);
    REQUIRE(found.size() == 1);
    CHECK(language::infoFor(found.front().code).name == wanted.code);
    const std::vector<features::Action> fixes = fixesOf(game, name, found.front());
    Lines titles;
    std::ranges::transform(fixes, std::back_inserter(titles), &features::Action::title);
    REQUIRE(titles == wanted.titles);
    game.apply(fixes[chosen].change.files);
    INFO(titles[chosen]);
    CHECK(game.problems(name).empty());
    CHECK(game.problems("project.aego").empty());
  }
}

} // namespace

TEST_CASE("A track that cannot play is mended by each of its fixes") {
  const std::string kinematic = R"(component "physics.Body2D" { type=kinematic })";
  const std::string motion = kinematic + R"( component "gameplay.Motion2D" {})";
  const std::string arm = nodeText("Arm", nodeText("Hand", spriteRendererText));
  const std::string moves = clipWithTrack(R"(prop="transform.position" kind=vec2)", "[0, 0]");
  const std::string root = clipWithTrack(R"("" prop="transform.position" kind=vec2 root=true)", "[0, 0]");
  const std::string turns = clipWithTrack(R"("" prop="transform.rotation" kind=float32)");
  const std::string turnsBody =
      clipWithTrack(R"("" prop="transform.rotation" kind=float32 authority=simulation)");
  const std::string remove = "Remove the track";
  const std::vector<FixableFinding> findings = {
      {"ANM004", moves, {"Animate \"Arm\" instead", "Animate \"Arm/Hand\" instead", remove}, motion + arm},
      {"ANM004", moves, {remove}, motion},
      {"ANM004",
       root,
       {"Set rootMotion=toMotion on the Animator in main.aescene", remove},
       motion,
       "rootMotion=toTransform"},
      {"ANM004",
       turns,
       {remove},
       R"(component "animation.AnimationPlayer" { clip=${spin.aeanim} })",
       "",
       {{"assets/spin.aeanim", turns}}},
      {"ANM009",
       root,
       {"Set rootMotion=toTransform on the Animator in main.aescene", remove},
       "",
       "rootMotion=toMotion"},
      {"ANM009", root, {remove}, R"(component "animation.AnimationPlayer" { clip=${run.aeanim} })"},
      {"ANM007",
       root,
       {"Set timeDomain=game on the Animator in main.aescene", remove},
       "",
       "rootMotion=toTransform timeDomain=unscaled"},
      {"ANM006",
       turnsBody,
       {"Set type=kinematic on the Body2D in main.aescene", remove},
       R"(component "physics.Body2D" {})"},
      {"ANM006",
       turnsBody,
       {"Set authority=simulation in idle.aeanim", remove},
       kinematic,
       "",
       {{"assets/idle.aeanim", turns}}},
      {"no-effect",
       turnsBody,
       {"Set authority=simulation in idle.aeanim"},
       "",
       "",
       {{"assets/idle.aeanim", turns}}},
      {"ANM005", clipWithTrack(R"("Tail" prop="Light2D.range" kind=float32)"), {remove}},
      {"ANM001",
       clipWithTrack(R"("" prop="SpriteRenderer.tint.a" kind=float32)"),
       {"Animate \"Arm/Hand\" instead", remove},
       arm},
      {"ANM001",
       clipWithTrack(R"("" prop="transform.angle" kind=float32)"),
       {"Set prop=\"transform.rotation\"", remove}},
      {"ANM001", clipWithTrack(R"("" prop="transform.rotation" kind=int32)"), {"Set kind=float32", remove}},
      {"wrong-type",
       "anim length=1 { event t=0 name=Step payload=0.5 {} }",
       {"Remove payload"},
       "",
       "",
       {{"project.aego", R"(project { animation { event "Step" payload=int {} } })"}}},
  };
  std::ranges::for_each(findings, checkFixes);
}

TEST_CASE("A name that a script uses and nothing declares is mended by each of its fixes") {
  const auto calling = [](const std::string& call) { return "script Hero { func F() { " + call + " } }"; };
  const Files modern = {{"project.aego", "project { input version=2 { context { name=Play actions=[] } } }"}};
  const std::vector<FixableFinding> findings = {
      {"unknown-name",
       calling(R"(anim.EventID("Roar"))"),
       {"Declare the event \"Roar\" in project.aego"},
       "",
       "",
       {{"assets/run.aeanim", "anim length=1 { event t=0 name=Roar {} }"}}},
      {"unknown-name",
       calling(R"(physics.Layer("Water"))"),
       {"Declare the physics layer \"Water\" in project.aego"}},
      {"unknown-name",
       calling(R"(input.Held("Fly"))"),
       {"Declare the input action \"Fly\" in project.aego"},
       "",
       "",
       modern},
      {"unknown-name",
       calling(R"(input.PushContext("Menu"))"),
       {"Declare the input context \"Menu\" in project.aego"},
       "",
       "",
       modern},
      {"unknown-name",
       calling(R"(input.Held("Fly"))"),
       {"Use \"Move\"", "Use \"Jump\"", "Use \"horizontal\"", "Use \"vertical\""}},
      {"unknown-name",
       calling(R"(node.Get<Animator>().GetInt("Lives"))"),
       {"Add the param \"Lives\" to hero.aectrl, as a float",
        "Add the param \"Lives\" to hero.aectrl, as an int",
        "Add the param \"Lives\" to hero.aectrl, as a bool"}},
  };
  std::ranges::for_each(findings, checkFixes);
}

TEST_CASE(
    "A state's lost clip is replaced or dropped, but one that does not import is mended in its own file") {
  const std::string name = "assets/hero.aectrl";
  const auto titlesWith = [&](const std::string& clip) {
    MarkedProject game(Files{{name, "controller { state \"Run\" clip=${" + clip + "} {} }"},
                             {"assets/idle.aeanim", "anim length=0 {}"}});
    Lines titles;
    for (const auto& fix : fixesOf(game, name, features::diagnose(game.workspace, game[name]).at(0))) {
      titles.push_back(fix.title);
    }
    return titles;
  };
  CHECK(titlesWith("gone") == Lines{"Use run.aeanim", "Use idle.aeanim", "Remove clip"});
  CHECK(titlesWith("idle.aeanim").empty());
}
