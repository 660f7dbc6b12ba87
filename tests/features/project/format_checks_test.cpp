#include "language/formats/format_codes.hpp"
#include "project/assets/art.hpp"
#include "support/fox_game.hpp"
#include "support/nested_samples.hpp"

#include <fmt/format.h>

#include <random>

using namespace aetext;
using namespace aetext::testing;
using namespace aetext::testing::fox;

TEST_CASE("A node's mistakes are found and mended") {
  checkMistakes(
      scenePath, "scene {\n  node \"%1\" {\n    @\n  }\n}\n",
      {{R"(component "engine.SpriteRendrer" {})", "misspelt-name"},
       {R"(component "Camera2D" {})", "misspelt-name"},
       {R"(component "engine.Body2D" {})", "misspelt-name"},
       {R"(component "engine.Camera" {})", ""},
       {R"(component "physics.Body3D" { a=1 inner {} })", "unlisted-name"},
       {R"(component "mygame.Health" {})", "unlisted-name"},
       {R"(component "engine.Camera2D" { zom=2 })", "misspelt-name"},
       {R"(component "engine.Camera2D" { letterbox=true })", "unlisted-name"},
       {R"(component "engine.Camera2D" { zoom="2" })", "wrong-type"},
       {R"(component "engine.Camera2D" zoom=2 {})", "no-effect"},
       {R"(component "engine.Camera2D" { zoom=1 zoom=2 })", "no-effect"},
       {R"(component "engine.SpriteRenderer" { tint=[1, 0, 0] })", "wrong-type"},
       {R"(component "engine.SpriteRenderer" { flipX=1 })", "wrong-type"},
       {R"(component "engine.SpriteRenderer" { order=1.5 })", "wrong-type"},
       {R"(component "engine.SpriteRenderer" { blend=aditive })", "misspelt-name"},
       {R"(component "engine.SpriteRenderer" { blend=multiply })", "unlisted-name"},
       {R"(component "engine.SpriteRenderer" { sprite=asset("hero.png") })", "missing-asset"},
       {R"(component "engine.MeshRenderer" {})", "bad-component"},
       {R"(component "gameplay.Motion2D" {})", "bad-component"},
       {R"(component "gameplay.Motion2D" {} component "physics.Body2D" {})", "GMP001"},
       {R"(component "gameplay.Motion2D" {} component "physics.Body2D" { type=1 })", ""},
       {R"(component "animation.Animator" {} component "animation.AnimationPlayer" {})", "bad-component"},
       {R"(component "camera.CameraShake2D" {})", "CAM001"},
       {R"(component "render2d.PostProcess" {})", "PFX001"},
       {"transform { pos=[1, 2] }", "misspelt-name"},
       {"transform { scale=2 }", "wrong-type"},
       {"transform {} transform {}", "no-effect"},
       {"transform3d {}", "no-effect"},
       {"position=[1, 2]", "no-effect"},
       {R"(name="Hero")", "no-effect"},
       {R"(script "game.Fox" {})", "no-effect"},
       {R"(node prefab="%7" {})", "PFB001"},
       {R"(node prefab=${gone} {})", "missing-asset"},
       {R"(node "Hero" {})", "bad-node-id"},
       {R"(node "%1" {})", "duplicate-node-id"},
       {"node name=Hero {}", "wrong-type"},
       {R"(component "engine.Unknown" {})", "no-effect"},
       {R"(component "engine.SpriteRenderer" { sprite="%7" })", "missing-asset"},
       {R"(component "engine.SpriteRenderer" { sprite=")" + idOf("hero.png#a") + "\" }", ""},
       {R"(component "engine.SpriteRenderer" { sprite=node(")" + idOf("hero.png#a") + "\") }", ""},
       {R"(component "engine.SpriteRenderer" { sprite=${step.wav} })", "wrong-asset"},
       {R"(component "gameplay.Hurtbox2D" { health="%7" })", "dangling-node"},
       {R"(component "gameplay.Hurtbox2D" { health="%1" })", ""},
       {R"(component "particles.ParticleSystem2D" { sizeOverLife={ keys=[[0, 1], [0, 2]] } })", "no-effect"},
       {R"(component "particles.ParticleSystem2D" { sizeOverLife={ ease=linear keys=[[0, 1]] } })",
        "no-effect"},
       {R"(component "engine.MaterialOverride" {})", "MAT004"},
       {R"(node space="3d" {})", "refused"}});
  checkMistakes(scenePath, "scene @\n", {{"version=0 { node { transform { pos=[1, 2] } } }", "old-version"}});
}

TEST_CASE("Scripts and their fields are held against the project's") {
  checkMistakes(scenePath, "scene {\n  node \"%1\" {\n    component \"engine.Script\" {\n@\n}\n  }\n}\n",
                {{R"(script "game.Fox" { Speed=1 Start=Angry Den=node("%1") })", ""},
                 {R"(script "game.Vixen" { Pace=1 })", ""},
                 {R"(script "game.Fxo" {})", "unknown-script"},
                 {R"(script "Fox" {})", "unknown-script"},
                 {R"(script "game.Badger" {})", "unknown-script"},
                 {R"(script "game.Fox" { Cub=${step.wav} })", "wrong-asset"},
                 {R"(script "game.Fox" { Cub="%7" })", "missing-asset"},
                 {R"(script "game.Fox" { speed=1 })", "unknown-field"},
                 {R"(script "game.Fox" { timer=1 })", "unknown-field"},
                 {R"(script "game.Fox" { Start=Sleepy })", "wrong-type"},
                 {R"(script "game.Fox" { enabled=false })", "no-effect"},
                 {R"(script "game.Fox" Speed=1 {})", "no-effect"},
                 {R"(script "game.Fox" { Den=node("%2") })", "dangling-node"},
                 {R"(script "game.Fox" { Den=${fox.aeprefab} })", "wrong-type", false},
                 {R"(script "game.Fox" { Speed=1 Pace=2 })", "no-effect"},
                 {R"(script "game.Fox" {} script "game.Vixen" {})", "no-effect"},
                 {R"(} component "game.Fox" { Speed=1)", "refused", false},
                 {R"(} component "audio.AudioEvent" {)", "refused"},
                 {R"(script "game.Fox" {} script "game.Fox" {})", "no-effect"}});
}

TEST_CASE("An instance's entries are held against its prefab") {
  checkMistakes(
      scenePath, "scene {\n  node \"%1\" prefab=${fox.aeprefab} {\n    @\n  }\n}\n",
      {{R"(id "%a" node=node("%1") {} id "%b" node=node("%2") {})", ""},
       {R"(override "%a" prop="script/game.Vixen.Den" value=node("%b") {})", ""},
       {R"(override "%a" prop="script/game.Fox.Den" value=node("%7") {})", "dangling-node"},
       {R"(override "%a" prop="script/game.Fox.#enabled" value=false {})", ""},
       {R"(override "%a" prop="script/game.Fox.Sped" value=1 {})", "unknown-field"},
       {R"(override "%a" prop="script/game.Fox.Speed" value="1" {})", "wrong-type"},
       {R"(override "%b" prop="script/game.Fox.Speed" value=1 {})", "PFB002"},
       {R"(override "%7" prop="node.name" value="A" {})", "PFB002"},
       {R"(override "%A" prop="node.name" value="A" {})", "bad-node-id"},
       {R"(override "%b" prop="SpriteRenderer.flipX" value=true {})", "misspelt-name"},
       {R"(override "%b" prop="engine.SpriteRenderer.FlipX" value=true {})", "misspelt-name"},
       {R"(override "%b" prop="transform.position.x" value=1 {})", "no-effect"},
       {R"(override "%b" prop="Transform.position" value=[1, 1] {})", "no-effect"},
       {R"(override "%b" prop="transform.position" value=[1, 2, 3] {})", "wrong-type"},
       {R"(override "%a" prop="physics.Body2D.type" value=dynamic {})", "GMP001"},
       {R"(override "%a" prop="engine.Camera2D.zoom" value=1 {}
                     addComponent "%a" { component "engine.Camera" {} })",
        ""},
       {R"(addComponent "%b" { component "gameplay.Motion2D" {} })", "bad-component"},
       {R"(addComponent "%b" { script "game.Fax" {} })", "unknown-script"},
       {R"(addComponent "%b" {})", "no-effect"},
       {R"(addComponent "%a" { component "physics.Body2D" { type=dynamic type=kinematic } })", "no-effect"},
       {R"(addNode "%b" { node "%2" { node "%1" {} } })", "duplicate-node-id"},
       {R"(addNode "%b" { node "%2" {} } order "%a" children=["%b", "%2", "%3"] {})", "PFB002"},
       {R"(addNode "%b" { node "%2" space="3d" {} })", "refused"},
       {R"(addComponent "%b" { component "engine.Camera3D" {} })", "bad-component"},
       {R"(order "%b" children=["%a"] {})", "PFB002"},
       {R"(removeComponent "%a" owner="script/game.Vixen" {})", "PFB002"},
       {R"(remove "%a" {})", "PFB002"},
       {R"(id "%a" node=node("%2") {})", "PFB002"},
       {R"(override "%b" prop="engine.SpriteRenderer.sprite" value="%7" {})", "missing-asset"},
       {R"(override "%b" prop="engine.SpriteRenderer.glow" value=1 {})", "unlisted-name"},
       {R"(override "%b" prop="weather.Rain.drops" value=1 {})", "unlisted-name"},
       {R"(remove "%b" {} override "%b" prop="node.name" value="A" {})", "PFB002"},
       {R"(removeComponent "%a" owner="physics.Body2D" {})", "bad-component"},
       {"transform {}", "no-effect"},
       {R"(node "%1" { junk=1 })", "no-effect"}});
  checkMistakes(
      scenePath, "scene {\n  node \"%1\" prefab=${pack.aeprefab} {\n    @\n  }\n}\n",
      {{R"(override "%d" prop="script/game.Fox.Speed" value=1 {} remove "%d/%e" {} remove "%d/%b" {})", ""},
       {R"(override "%d" prop="script/game.Fox.Den" value=node(")" +
            project::derivedId(withNodeIds("aego.prefab/%d/%b")).text() + "\") {}",
        ""},
       {R"(override "%d/%b" prop="engine.SpriteRenderer.flipX" value=true {})", "PFB002"},
       {R"(order "%d" children=["%d/%e", "%d/%b"] {} order "%c" children=["%d"] {})", ""},
       {R"(remove "%d" {} override "%d/%e" prop="node.name" value="A" {})", "PFB002"},
       {R"(remove "%d" {} addNode "%d/%b" { node "%2" {} })", "PFB002"},
       {R"(remove "%d/%b" {} override "%d/%e" prop="node.name" value="A" {})", ""},
       {R"(remove "%b" {})", "PFB002"}});
}

TEST_CASE("A prefab with a 3d root may not be placed under a 2d node") {
  MarkedProject game =
      gameWith({{"prefabs/cube.aeprefab", R"(prefab { node "%a" space="3d" {} })"},
                {scenePath, R"(scene { node "%1" { node "%2" prefab=${cube.aeprefab} {} } })"},
                {"scenes/deep.aescene",
                 R"(scene { node "%1" space="3d" { node "%2" prefab=${cube.aeprefab} {} } })"}});
  CHECK(codesOf(game, scenePath) == "refused");
  CHECK(codesOf(game, "scenes/deep.aescene").empty());
}

TEST_CASE("A prefab may not hold itself, and may refer to a node of its host") {
  const std::string fox = "prefabs/fox.aeprefab";
  MarkedProject ring = gameWith({{fox, R"(prefab { node "%a" { node "%b" prefab=${pack.aeprefab} {} } })"},
                                 {scenePath, R"(scene { node "%1" prefab=${fox.aeprefab} {} })"}});
  for (const std::string& name : {fox, scenePath, std::string("prefabs/pack.aeprefab")}) {
    CHECK(codesOf(ring, name) == "PFB001");
  }
  MarkedProject game = gameWith(
      {{fox,
        R"(prefab { node "%a" { component "engine.Script" { script "game.Fox" { Den=node("%1") } } } })"},
       {scenePath, R"(scene { node "%1" {} })"}});
  CHECK(codesOf(game, fox) == "dangling-node");
  game.write(scenePath, withNodeIds(R"(scene { node "%1" prefab=${pack.aeprefab} {} })"));
  CHECK(codesOf(game, fox).empty());
}

TEST_CASE("The example of each code has a fix") {
  const Files namesByRoot = {{"scene", scenePath},
                             {"project", "project.aego"},
                             {"meta", "assets/hero.png.meta"},
                             {"data", "assets/a.aedata"}};
  for (const language::CodeInfo& info : language::formatCodes()) {
    // The others are no whole files, and have fixtures of their own.
    if (info.needsProject) {
      continue;
    }
    INFO(info.name);
    const std::string& name = namesByRoot.at(std::string(info.example.substr(0, info.example.find(' '))));
    MarkedProject game = gameWith({{name, std::string(info.example)}});
    const auto found = features::diagnose(game.workspace, game[name]);
    const auto finding = std::ranges::find(found, info.code, &language::Diagnostic::code);
    REQUIRE(finding != found.end());
    CHECK(!fixesOf(game, name, *finding).empty());
  }
}

TEST_CASE("Half-typed text raises no cascade") {
  checkMistakes(scenePath, "scene {\n  node \"%1\" {\n    @\n    node \"%2\" {}\n  }\n}\n",
                {{"transf", "syntax", false},
                 {R"(component "engine.Spr)", "syntax", false},
                 {"transform {\n      position=[1,\n    }", "syntax", false},
                 {"component \"gameplay.Motion2D\" {}\n    component \"phys", "syntax", false}});
}

TEST_CASE("A file that is not open is checked again when what it uses changes") {
  MarkedProject game = gameWith({{scenePath, R"(scene { node "%1" prefab=${fox.aeprefab} {
    override "%b" prop="node.name" value="A" {} override "%a" prop="script/game.Fox.Speed" value=1 {} } })"}});
  CHECK(codesOf(game, scenePath).empty());
  game.write("scripts/fox.aes", "package game\nscript Fox {}\n");
  CHECK(codesOf(game, scenePath) == "unknown-field");
  game.write("prefabs/fox.aeprefab", withNodeIds(R"(prefab { node "%a" {} })"));
  CHECK(codesOf(game, scenePath) == "PFB002 PFB002 unknown-field");
}

TEST_CASE("Kept findings equal those of a fresh check after any edits") {
  const std::string scene = withIds(withNodeIds(R"(scene version=1 {
  node "%1" name="World" {
    node "%2" space="3d" {
      node "%3" space="3d" {
        transform {}
      }
    }
    node "%4" prefab=${fox.aeprefab} {
      override "%a" prop="script/game.Fox.Den" value=node("%3") {}
      override "%b" prop="engine.SpriteRenderer.tnit" value=1 {}
      addNode "%b" {
        node "%5" {}
      }
    }
    node "%2" {
      component "gameplay.Motion2D" {}
      component "engine.Script" {
        script "game.Fox" {
          Den=node("%5")
          Sped=1
        }
      }
    }
  }
}
)"));
  const auto spelled = [](const std::vector<language::Diagnostic>& diagnostics) {
    std::string text;
    for (const language::Diagnostic& each : diagnostics) {
      text += fmt::format("{}-{} {}\n", each.span.start, each.span.end, each.message);
      for (const language::Fix& fix : each.fixes) {
        text += fmt::format("  {}-{} {}\n", fix.target.start, fix.target.end, fix.title);
      }
    }
    return text;
  };
  MarkedProject typed = gameWith({});
  MarkedProject fresh = gameWith({});
  const std::string path = MarkedProject::pathOf(scenePath);
  std::mt19937 random(13);
  for (int round = 0; round < 30; ++round) {
    const auto buffer = typed.workspace.open(path, scene);
    Typist typist(random);
    for (int step = 0; step < 10; ++step) {
      const TextEdit edit = typist.next(buffer->text());
      typed.workspace.edit(*buffer, edit.span, edit.text);
      // Edits must also add up when nothing is asked between them.
      if (random() % 4 != 0) {
        INFO(buffer->text().bytes());
        const auto copy = fresh.workspace.open(path, std::string(buffer->text().bytes()));
        REQUIRE(spelled(features::diagnose(typed.workspace, *buffer)) ==
                spelled(features::diagnose(fresh.workspace, *copy)));
        fresh.workspace.close(*copy);
      }
    }
    typed.workspace.close(*buffer);
  }
}

TEST_CASE("A prefab's body may give its type by number") {
  MarkedProject game = gameWith(Files{
      {"prefabs/box.aeprefab", R"(prefab { node "%a" { component "physics.Body2D" { type=1 } } })"},
      {scenePath,
       R"(scene { node "%1" prefab=${box.aeprefab} { addComponent "%a" { component "gameplay.Motion2D" {} } } })"}});
  CHECK(codesOf(game, scenePath).empty());
}
