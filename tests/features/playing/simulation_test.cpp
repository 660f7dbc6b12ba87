#include "features/playing/played_game.hpp"
#include "support/catch.hpp"

using namespace aetext;
using namespace aetext::testing;

namespace {

constexpr language::Index hitState = 1;
constexpr language::Index hurtState = 2;

std::string turningClip(const std::string& keys, const std::string& more = "") {
  return R"(anim length=1 { track prop="transform.rotation" kind=float32 { )" + keys + " } " + more + " }";
}

/// Plays in ticks of a quarter second.
struct QuarterTicks {
  explicit QuarterTicks(Files files) : game(std::move(files)), simulation(simulationOf(game)) {}

  void press(std::string_view param) {
    REQUIRE(!simulation.set(simulation.controller().findParam(param), true));
  }
  float turnAfterTick() {
    simulation.tick(0.25F);
    return simulation.values().at(0).value().lanes[0];
  }
  /// The payloads of each tick's events, with a bar after each tick.
  std::string eventsOf(unsigned ticks) {
    std::string heard;
    for (unsigned count = 0; count < ticks; ++count) {
      for (const language::FiredEvent& fired : simulation.tick(0.25F).events) {
        heard += std::to_string(static_cast<int>(fired.event->payload.value()));
      }
      heard += '|';
    }
    return heard;
  }

  MarkedProject game;
  language::Simulation simulation;
};

const std::string turnedScene = playedScene("transform { rotation=8 }");
const std::string risingClip = turningClip("key t=0 v=0 interp=linear {} key t=1 v=4 {}");
const std::string threeEvents =
    R"(event t=1 name="Land" payload=3 {} event t=0 name="Land" payload=1 {} event t=0.5 name="Land" payload=2 {}
       event t=0.5 name="Land" mode=preview {} event t=0.5 name="Undeclared" {} })";

} // namespace

TEST_CASE("a property starts at the scene's value, and keeps what was last written") {
  QuarterTicks run(playedGame(R"(transition "Hit" to="Idle" exitTime=1 {})",
                              {{"assets/hit.aeanim", risingClip}, {"scenes/main.aescene", turnedScene}}));
  CHECK(run.turnAfterTick() == 8);
  run.simulation.play(hitState);
  CHECK(run.turnAfterTick() == 1);
  const language::Simulation earlier = run.simulation;
  for (const float turn : {2.0F, 3.0F, 3.0F, 3.0F}) {
    CHECK(run.turnAfterTick() == turn);
  }
  run.simulation = earlier;
  CHECK(run.turnAfterTick() == 2);
}

TEST_CASE("a blend mixes with the value at its start, and one that cuts in freezes the other") {
  QuarterTicks run(playedGame(
      R"(transition "Hit" to="Idle" duration=1 { cond "A" {} }
                                 transition "Idle" to="Hurt" duration=0.5 interrupt=true { cond "B" {} })",
      {{"assets/hit.aeanim", risingClip}, {"assets/hurt.aeanim", turningClip("key t=0 v=10 {}")}}));
  run.simulation = simulationOf(run.game, {{hitState}});
  CHECK(run.turnAfterTick() == 1);
  run.press("A");
  CHECK(run.turnAfterTick() == 2);
  CHECK(run.turnAfterTick() == 2.5F);
  run.press("B");
  CHECK(run.turnAfterTick() == 2.5F);
  CHECK(run.turnAfterTick() == 6.25F);
  CHECK(run.turnAfterTick() == 10);
}

TEST_CASE("an event fires once in each play") {
  const auto [head, speed, heard] = GENERATE(table<std::string, std::string, std::string>({
      {"once", "1", "1|2||3||||||"},
      {"loop", "1", "1|2||31||2||31||"},
      {"pingPong", "1", "1|2||3||2||1||"},
      {"loop", "-1", "1|2||31||2||31||"},
  }));
  QuarterTicks run(playedGame(R"(entry="S" state "S" clip=${hit.aeanim} speed=)" + speed + " {}",
                              {{"assets/hit.aeanim", "anim length=1 loop=" + head + " { " + threeEvents}}));
  CHECK(run.eventsOf(9) == heard);
}

TEST_CASE("in a blend, the incoming state decides whose events fire") {
  const auto [rule, heard] = GENERATE(table<std::string, std::string>(
      {{"dominant", "7|2||3|"}, {"both", "17|2|8|3|"}, {"incoming", "1|2||3|"}}));
  QuarterTicks run(playedGame(
      R"(state "S" clip=${hit.aeanim} events=)" + rule + " {}",
      {{"assets/hit.aeanim", "anim length=1 { " + threeEvents},
       {"assets/hurt.aeanim",
        R"(anim length=2 { event t=0.5 name="Land" payload=7 {} event t=1 name="Land" payload=8 {} })"}}));
  run.simulation.play(hurtState);
  run.eventsOf(1);
  run.simulation.play(hurtState + 1, 1);
  CHECK(run.eventsOf(4) == heard);
}

TEST_CASE("the scene's values come from overrides, fields and defaults") {
  const std::string prefab = sceneText(
      nodeText("hero",
               animatorText() +
                   R"(component "engine.SpriteRenderer" { tint=#808080ff layer=1 layer=2 blend=additive })"),
      "prefab");
  MarkedProject game(playedGame("", {{"assets/hero.aeprefab", prefab},
                                     {"scenes/main.aescene", sceneText(R"(node "one" prefab=${hero.aeprefab} {
          override "hero" prop="engine.SpriteRenderer.size" value=[2, 3] {}
          override "hero" prop="transform.position" value=[5, 6] {} })")},
                                     {"assets/hit.aeanim", R"(anim length=1 {
          track prop="SpriteRenderer.size" kind=vec2 { key t=0 v=[1, 1] {} }
          track prop="SpriteRenderer.tint.g" kind=float32 { key t=0 v=1 {} }
          track prop="SpriteRenderer.tint" kind=color { key t=0 v=#ffffffff {} }
          track prop="SpriteRenderer.layer" kind=int32 { key t=0 v=1 {} }
          track prop="SpriteRenderer.blend" kind=enum { key t=0 v=1 {} }
          track prop="transform.scale" kind=vec2 { key t=0 v=[0, 0] {} }
          track prop="transform.position" kind=vec2 { key t=0 v=[0, 0] {} }
          track "Nowhere" prop="transform.scale" kind=vec2 { key t=0 v=[0, 0] {} } })"}}));
  const language::Simulation simulation = simulationOf(game);
  const auto valueOf = [&](std::string_view prop) {
    return simulation.values().at(simulation.rig().findProperty(".", prop)).value();
  };
  CHECK(simulation.values().size() == 6);
  CHECK(valueOf("engine.SpriteRenderer.Size").lanes == language::Lanes{2, 3});
  CHECK(valueOf("SpriteRenderer.tint.g").lanes[0] == Approx(0.216).margin(0.001));
  CHECK(valueOf("SpriteRenderer.layer").integer == 2);
  CHECK(valueOf("SpriteRenderer.blend").integer == 2);
  CHECK(valueOf("transform.scale").lanes == language::Lanes{1, 1});
  CHECK(valueOf("transform.position").lanes == language::Lanes{5, 6});
}

TEST_CASE("what was gathered outlasts an edit of the controller, but not one of a clip") {
  MarkedProject game(playedGame(""));
  const auto rig = features::rigOf(game.workspace, game[playedController]);
  const auto buffer =
      game.workspace.open(MarkedProject::pathOf(playedController), game.text(playedController));
  game.workspace.edit(*buffer, {0, 0}, " ");
  CHECK(features::rigOf(game.workspace, *buffer) == rig);
  game.write("assets/hit.aeanim", risingClip);
  CHECK(features::rigOf(game.workspace, *buffer)->properties.size() == 1);
}
