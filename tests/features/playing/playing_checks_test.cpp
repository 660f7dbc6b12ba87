#include "features/playing/played_game.hpp"
#include "support/catch.hpp"
#include "support/marked_document.hpp"

using namespace aetext;
using namespace aetext::testing;
using language::Code;

namespace {

const std::string hitAndBack =
    R"(transition "Idle" to="Hit" { cond "A" {} } transition "Hit" to="Idle" exitTime=1 {})";
const std::string hurtCutsIn =
    hitAndBack + R"( transition "any" to="Hurt" { cond "B" {} } transition "Hurt" to="Idle" exitTime=1 {})";

std::string spriteClip(const std::string& field, const std::string& kind, const std::string& keys) {
  return "anim length=1 {\n  track prop=\"SpriteRenderer." + field + "\" kind=" + kind + " { " + keys +
         " }\n}\n";
}

const std::string flippingClip =
    spriteClip("flipY", "bool", "key t=0 v=false {} key t=0.2 v=true {} key t=0.4 v=false {}");

std::size_t stuckCount(const std::string& members, Files changes) {
  return findingsOf(MarkedProject(playedGame(members, std::move(changes))), Code::StuckValue).size();
}

std::string eventClip(const std::string& time) {
  return "anim length=1 { event t=" + time + " name=\"Land\" {} }";
}

std::string updateScript(const std::string& body) {
  return "package game\nimport \"aego/anim\"\nscript Hero { func Update(dt float) { " + body + " } }\n";
}

} // namespace

TEST_CASE("a stuck value names its way, and its track") {
  MarkedProject game(playedGame(hurtCutsIn, {{"assets/hit.aeanim", flippingClip}}));
  const std::vector<language::Diagnostic> found = findingsOf(game, Code::StuckValue);
  REQUIRE(found.size() == 1);
  CHECK(mentions(found[0].message, "SpriteRenderer.flipY stays at true instead of false"));
  CHECK(mentions(found[0].message, "Idle → Hit → Hurt → Idle"));
  CHECK(game[playedController].text().slice(found[0].span) == R"(transition "any" to="Hurt")");
  CHECK(game.describe({{found[0].related.at(0).path, found[0].related[0].span}}) ==
        Lines{"hit.aeanim SpriteRenderer.flipY"});
}

TEST_CASE("a way may need a float just past its limit") {
  const std::string cond = GENERATE("op=gt value=9", "op=lt value=-0.1", "op=ge value=0.7", "op=ne value=0");
  const std::string members = replaceAll(hurtCutsIn, R"(cond "B")", R"(cond "Pace" )" + cond);
  CHECK(stuckCount(members + R"( param "Pace" kind=float {})", {{"assets/hit.aeanim", flippingClip}}) == 1);
}

TEST_CASE("what is not stuck") {
  const Files flips = {{"assets/hit.aeanim", flippingClip}};
  CHECK(stuckCount(hitAndBack, flips) == 0);
  CHECK(stuckCount(replaceAll(hurtCutsIn, R"("any" to="Hurt")", R"("Hit" to="Hurt" exitTime=0.5)"), flips) ==
        0);
  CHECK(stuckCount(replaceAll(hurtCutsIn, R"(to="Hit")", R"(to="Hit" duration=0.5)"), flips) == 0);
  CHECK(stuckCount(hurtCutsIn + R"( state "Broken" speed= {})", flips) == 0);
  CHECK(stuckCount(hurtCutsIn, {{"assets/hit.aeanim", flippingClip},
                                {"assets/hurt.aeanim", "anim length=1 { track"}}) == 0);
  CHECK(stuckCount(hurtCutsIn, {{"assets/hit.aeanim", flippingClip}, {"assets/hurt.aeanim", absent}}) == 0);
  CHECK(stuckCount(hurtCutsIn, {{"assets/hit.aeanim",
                                 "anim length=1 { frames { sprites=[${hero.png#a}, ${hero.png#b}] } }"}}) ==
        0);
}

TEST_CASE("the rest value is the scene's, or the one that the track starts and ends with") {
  const auto [keys, count] = GENERATE(table<std::string, std::size_t>({
      {"key t=0 v=#ff0000ff {} key t=0.5 v=#808080ff {}", 0},
      {"key t=0 v=#ff0000ff {} key t=0.5 v=[0.216, 0.216, 0.216, 1] {}", 0},
      {"key t=0 v=#ffffffff {} key t=0.2 v=#ff0000ff {} key t=0.5 v=#ffffffff {}", 0},
      {"key t=0 v=#ff0000ff {} key t=0.5 v=#ffffffff {}", 1},
      {"key t=0 v=#ff0000ff {} key t=0.5 v=#ff0000ff {}", 0},
      {"key t=0 v=#ff0000ff interp=linear {} key t=1 v=#808080ff {}", 0},
      {"key t=0 v=#ff0000ff interp=step {} key t=1 v=#808080ff {}", 1},
  }));
  CAPTURE(keys);
  CHECK(stuckCount(hitAndBack, {{"assets/hit.aeanim", spriteClip("tint", "color", keys)},
                                {"scenes/main.aescene",
                                 playedScene(R"(component "engine.SpriteRenderer" { tint=#808080ff })")}}) ==
        count);
}

TEST_CASE("a state that only a script enters can leave a value behind") {
  const std::string back = R"(transition "Hit" to="Idle" { cond "A" {} })";
  CHECK(stuckCount(back, {{"assets/hit.aeanim", flippingClip}}) == 0);
  CHECK(stuckCount(back, {{"assets/hit.aeanim", flippingClip},
                          {"scripts/hero.aes", updateScript(R"(node.Get<Animator>().Play("Hit"))")}}) == 1);
}

TEST_CASE("a rest key goes into the entry's clip, or right after the cut") {
  MarkedProject game(playedGame(hurtCutsIn, {{"assets/hit.aeanim", flippingClip}}));
  const std::string clip = GENERATE("idle.aeanim", "hurt.aeanim");
  REQUIRE(game.fix(playedController, "Reset SpriteRenderer.flipY in " + clip));
  CHECK(mentions(game.text("assets/" + clip), "key t=0 v=false {}"));
  CHECK(findingsOf(game, Code::StuckValue).empty());
}

TEST_CASE("where the entry has no clip, the rest key goes where the ways back meet") {
  MarkedProject game(playedGame(R"(entry="Hub" state "Hub" {} state "Run" clip=${run.aeanim} {}
      transition "Hub" to="Hit" { cond "A" {} }
      transition "Hit" to="Hurt" { cond "A" {} } transition "Hit" to="Run" { cond "B" {} }
      transition "Hurt" to="Idle" exitTime=1 {} transition "Run" to="Idle" exitTime=1 {}
      transition "Idle" to="Hub" exitTime=1 {})",
                                {{"assets/hit.aeanim", flippingClip}}));
  REQUIRE(game.fix(playedController,
                   GENERATE("Reset SpriteRenderer.flipY in idle.aeanim",
                            "Reset SpriteRenderer.flipY in hurt.aeanim and run.aeanim, right")));
  CHECK(findingsOf(game, Code::StuckValue).empty());
}

TEST_CASE("a way that takes too long to play is unchecked") {
  const std::string members = replaceAll(hurtCutsIn, R"("any" to="Hurt")", R"("any" to="Hurt" duration=1e9)");
  std::string tracks;
  for (int number = 0; number < 500; ++number) {
    tracks += "track prop=\"Own.f" + std::to_string(number) +
              "\" kind=bool { key t=0 v=false {} key t=0.2 v=true {} key t=1 v=false {} }\n";
  }
  const MarkedProject game(playedGame(replaceAll(members, R"(to="Hit")", R"(to="Hit" duration=1e9)"),
                                      {{"assets/hit.aeanim", "anim length=1 loop=loop {" + tracks + "}"}}));
  CHECK(mentions(findingsOf(game, Code::Unchecked).at(0).message, "stuck-value"));
}

TEST_CASE("an event under every blend in is lost, unless a script may play the state") {
  const std::string members = replaceAll(hitAndBack, R"(to="Hit")", R"(to="Hit" duration=0.4)");
  MarkedProject game(playedGame(members, {{"assets/hit.aeanim", eventClip("0.1")}}));
  CHECK(findingsOf(game, Code::LostEvent).size() == 1);
  SECTION("mended") {
    REQUIRE(game.fix(playedController, "Set events"));
  }
  SECTION("late enough") {
    game.write("assets/hit.aeanim", eventClip("0.2"));
  }
  SECTION("played") {
    game.write("scripts/hero.aes", updateScript("node.Get<Animator>().Play(next())"));
  }
  CHECK(findingsOf(game, Code::LostEvent).empty());
}

TEST_CASE("an event at the exit is lost, and the fix moves it to where it fires") {
  MarkedProject game(playedGame(hitAndBack, {{"assets/hit.aeanim", eventClip("1")}}));
  CHECK(findingsOf(game, Code::LostEvent).size() == 1);
  REQUIRE(game.fix(playedController, "Move \"Land\" to 0.98"));
  CHECK(findingsOf(game, Code::LostEvent).empty());
  language::Simulation simulation = simulationOf(game, {{1}});
  std::size_t fired = 0;
  while (simulation.playhead().state != 0) {
    fired += simulation.tick().events.size();
  }
  CHECK(fired == 1);
}

TEST_CASE("a script may wait for an event that no clip fires") {
  const std::string script = "scripts/hero.aes";
  MarkedProject game(Files{{script, updateScript(R"(if 1 == anim.EventID("Land") {})")}});
  CHECK(game.problems(script) == Lines{"lost-event Land"});
  game.write("assets/run.aeanim", GENERATE(eventClip("0"), std::string("anim length=1 { event")));
  CHECK(game.problems(script).empty());
}
