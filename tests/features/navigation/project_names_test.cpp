// Scripts and their fields, and what project.aego declares.

#include "support/asked.hpp"
#include "support/catch.hpp"
#include "support/strings.hpp"

using namespace aetext;
using namespace aetext::features;
using namespace aetext::testing;

namespace {

Files gameWithNames() {
  return {{"project.aego", R"(project {
             animation { event "Land" payload=float {} event "Dust" {} }
             input version=2 { stack=[Play] action { name=Jump bind=["Key.Space"] } action { name="Dash" }
                               context { name=Play actions=[Jump, "Dash"] } }
             physics { layers=[World, Foes] collide { Foes=[World, Foes] } } })"},
          {"assets/run.aeanim", R"(anim length=1 { event t=0 name="Land" {} event t=1 name="Footstep" {}
             track prop="script/Hero.Aim.x" kind=float32 { key t=0 v=0 {} } })"},
          {"assets/idle.aeanim", "anim length=1 { event t=0 name=Land {} }"},
          {"scripts/hero.aes", R"(// Leads the way.
             script Hero {
               // Where <it> looks.
               @export @former("Look") var Aim Vec2 = Vec2{1, 0}
               @export var Cue string
               func F() {
                 Aim = Aim; anim.EventID("Land"); if anim.EventName(id) == "Land" {}
                 if input.Pressed("Jump") { node.Get<Animator>().SetTrigger("Jump") }
                 input.Unheard("Jump"); input.PushContext("Play"); physics.Layer("Foes") } })"},
          {"scripts/foe.aes", "script Foe { var prey ScriptRef<Hero> }"},
          {"prefabs/hero.aeprefab", sceneText(nodeText("h", animatorText() + R"(
             component "physics.Body2D" { layer=1 mask=5 }
             component "engine.Script" { script "game.Hero" { Look=[0, 1] Cue="Speed" } })"),
                                              "prefab")},
          {"scenes/main.aescene", sceneText(R"(node "i" prefab=${hero.aeprefab} {
             override "h" prop="script/game.Hero.Aim" value=[1, 1] {}
             override "h" prop="script/game.Hero.Cue" value="Speed" {}
             override "h" prop="physics.Body2D.mask" value=2 {} })")}};
}

} // namespace

TEST_CASE("A script and its fields are found from scenes, tracks and scripts") {
  MarkedProject game(gameWithNames());
  for (const Asked& script : {Asked{game, "prefabs/hero.aeprefab", "game.He|ro"},
                              {game, "scenes/main.aescene", "ga|me.Hero"},
                              {game, "assets/run.aeanim", "He|ro"},
                              {game, "scripts/foe.aes", "He|ro"},
                              {game, "scripts/hero.aes", "He|ro"}}) {
    CAPTURE(script.file);
    CHECK(script.hover().starts_with(
        "game.Hero, a script in scripts/hero.aes\n\nLeads the way.\n\n2 exported fields"));
    CHECK(script.definitions() == Lines{"hero.aes Hero"});
    CHECK(script.references() == Lines{"foe.aes Hero", "hero.aeprefab game.Hero", "hero.aes Hero",
                                       "main.aescene game.Hero", "main.aescene game.Hero",
                                       "run.aeanim Hero"});
  }
  for (const Asked& field : {Asked{game, "prefabs/hero.aeprefab", "Lo|ok"},
                             {game, "scenes/main.aescene", "A|im"},
                             {game, "assets/run.aeanim", "A|im"},
                             {game, "scripts/hero.aes", "= A|im"}}) {
    CAPTURE(field.file);
    CHECK(field.hover() == "Aim Vec2 = Vec2{1, 0}\n\nWhere <it> looks.\n\nAn exported field of game.Hero");
    CHECK(field.definitions() == Lines{"hero.aes Aim"});
    CHECK(field.references() == Lines{"hero.aeprefab Look", "hero.aes Aim", "hero.aes Aim", "hero.aes Aim",
                                      "main.aescene Aim", "run.aeanim Aim"});
  }
}

TEST_CASE("A field is found in other scripts, where the script's type is sure") {
  Files files = gameWithNames();
  files["scripts/ai/owl.aes"] = R"(script Owl { var prey ScriptRef<Hero>
    func F(other ScriptRef<game.Hero>, foe ScriptRef<Foe>, any NodeRef) {
      prey.Cue = other.Cue; var near = any.GetScript<Hero>(); near.Cue = any.GetScript<game.Hero>().Cue
      foe.Cue; any.Cue; G().Cue } })";
  MarkedProject game(files);
  const Asked use{game, "scripts/ai/owl.aes", "near.C|ue"};
  CHECK(use.definitions() == Lines{"hero.aes Cue"});
  CHECK(std::ranges::count(use.references(), "owl.aes Cue") == 4);
}

TEST_CASE("An event is renamed from its declaration, a clip or a script") {
  MarkedProject game(gameWithNames());
  for (const std::string file :
       {"project.aego", "assets/run.aeanim", "assets/idle.aeanim", "scripts/hero.aes"}) {
    CHECK(Asked{game, file, "La|nd"}.edits("Touch down") ==
          Lines{"hero.aes Land>Touch down", "hero.aes Land>Touch down", "idle.aeanim Land>\"Touch down\"",
                "project.aego Land>Touch down", "run.aeanim Land>Touch down"});
  }
  const Asked land{game, "project.aego", "La|nd"};
  CHECK(mentions(land.rename("Dust").refusal, "already taken"));
  CHECK(mentions(land.rename("Hit").refusal, "already taken"));
  CHECK(mentions(Asked{game, "assets/run.aeanim", "Foot|step"}.rename("Step").refusal,
                 "built into the engine"));
  CHECK(land.rename("Down").notices.empty());
  game.write("assets/idle.aeanim", "anim { event name=\"Land");
  CHECK(mentions(land.rename("Down").notices.at(0), "idle.aeanim"));
}

TEST_CASE("An input action is renamed apart from a param of its name") {
  MarkedProject game(gameWithNames());
  for (const Asked& jump : {Asked{game, "project.aego", "name=Ju|mp"},
                            {game, "project.aego", "[Ju|mp"},
                            {game, "scripts/hero.aes", "Ju|mp"}}) {
    CHECK(jump.edits("Leap") == Lines{"hero.aes Jump>Leap", "hero.aes Jump>Leap?", "project.aego Jump>Leap",
                                      "project.aego Jump>Leap"});
    CHECK(jump.definitions() == Lines{"project.aego Jump"});
    CHECK(mentions(jump.hover(), "Type: button\n\n1 binding\n- Key.Space\n\n1 context\n- Play"));
  }
  const Asked jump{game, "project.aego", "Ju|mp"};
  for (const char* name : {"a b", "a.b", "2x", "true", "Dash"}) {
    CHECK(jump.rename(name).isRefused());
  }
  const Asked play{game, "scripts/hero.aes", "Pl|ay"};
  CHECK(mentions(play.hover(), "2 actions\n- Jump\n- Dash"));
  CHECK(play.edits("Game") ==
        Lines{"hero.aes Play>Game", "project.aego Play>Game", "project.aego Play>Game"});
}

TEST_CASE("A physics layer is found by its name, its number and its bit") {
  MarkedProject game(gameWithNames());
  const Asked number{game, "prefabs/hero.aeprefab", "layer=|1"};
  CHECK(number.hover() == "Foes, a physics layer declared in project.aego\n\nNumber 1, which is 2 in a mask");
  CHECK(number.references() == Lines{"hero.aeprefab 1", "hero.aes Foes", "main.aescene 2",
                                     "project.aego Foes", "project.aego Foes", "project.aego Foes"});
  CHECK(number.edits("Mobs") == Lines{"hero.aes Foes>Mobs", "project.aego Foes>Mobs",
                                      "project.aego Foes>Mobs", "project.aego Foes>Mobs"});
  const Asked mask{game, "prefabs/hero.aeprefab", "mask=|5"};
  CHECK(mentions(mask.hover(), "- World\n- layer 2, unnamed"));
  CHECK(mask.definitions() == Lines{"project.aego World"});
}

TEST_CASE("A param's rename offers the strings that a prefab and an override give to a script") {
  MarkedProject game(gameWithNames());
  CHECK(Asked{game, "assets/hero.aectrl", "Spe|ed"}.edits("Pace") ==
        Lines{"hero.aectrl Speed>Pace", "hero.aectrl Speed>Pace", "hero.aeprefab Speed>Pace?",
              "main.aescene Speed>Pace?"});
}
