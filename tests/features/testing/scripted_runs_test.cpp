#include "features/testing/tested_game.hpp"
#include "support/catch.hpp"

using namespace aetext;
using namespace aetext::testing;

namespace {

/// `passed`, or else the message.
std::string outcomeOfSteps(const std::string& steps, const std::string& handlers = "") {
  const features::TestResult result = resultOf(handlers + " test \"t\" { " + steps + " }");
  return result.status == features::TestStatus::Passed ? "passed" : result.message;
}

std::string headlineOfSteps(const std::string& steps) {
  const std::string message = outcomeOfSteps(steps);
  return message.substr(0, message.find('\n'));
}

} // namespace

TEST_CASE("A wrong state is told with what holds the transition") {
  CHECK(outcomeOfSteps(R"(set "Speed" value=2 {} expect "Run" {})") == "passed");
  CHECK(outcomeOfSteps(R"(set "Speed" value=0.5 {} wait seconds=0.11 {} expect "Run" {})") ==
        "Expected \"Run\" at tick 7, but the state is \"Idle\".\n"
        "Still waiting:\n  Idle → Run: needs Speed > 1, but it is 0.5\nThe run: Idle (tick 1)");
}

TEST_CASE("A lost press is told with what held its transition then") {
  const Files blending = {{"assets/hero.aectrl", R"(controller {
    param "Speed" kind=float {} param "Attack" kind=trigger {} state "Idle" {} state "Run" {}
    transition "Idle" to="Run" duration=0.1 { cond "Speed" op=gt value=1 {} }
    transition "Run" to="Idle" duration=0.1 { cond "Attack" {} } })"}};
  const std::string test = R"(test "t" {
    set "Speed" value=2 {} expect "Run" {} press "Attack" {} wait ticks=9 {} expect "Idle" {} })";
  CHECK(resultOf(test, blending).message ==
        "Expected \"Idle\" at tick 10, but the state is \"Run\".\nAttack was pressed in tick 2, and lost.\n"
        "  Run → Idle: cannot interrupt the blend (0.09 s left)\nThe run: Idle (tick 1) → Run (tick 1)");
}

TEST_CASE("An expect runs a tick only if there is input for one") {
  const features::TestResult result = resultOf(
      R"(test "t" { expect "Idle" {} expect "Idle" {} set "Speed" value=2 {} wait ticks=0 {} expect "Run" {}
                             wait ticks=4 {} expect "Run" {} })");
  REQUIRE(result.trace.size() == 2);
  CHECK(result.trace[0].ticks == 1);
  CHECK(result.trace[1].ticks == 5);
  CHECK(result.taken == std::vector<language::Index>{0});
}

TEST_CASE("An event counts once") {
  const std::string landed = R"(play "Run" {} wait ticks=15 {} expect event="Land" {})";
  CHECK(outcomeOfSteps(landed + R"( wait ticks=30 {} expect event="Land" {})") == "passed");
  CHECK(headlineOfSteps(landed + R"( wait ticks=29 {} expect event="Land" {})") ==
        "Expected the event \"Land\" by tick 44, but it last fired in tick 15, before the `expect event` at "
        "tick 15.");
  CHECK(headlineOfSteps(R"(play "Run" {} wait ticks=14 {} expect event="Land" {})") ==
        "Expected the event \"Land\" by tick 14, but it has not fired.");
}

TEST_CASE("A handler's steps are taken when its event fires") {
  const std::string handler = R"(on "Land" { press "Attack" {} })";
  CHECK(outcomeOfSteps(R"(play "Run" {} wait ticks=14 {} expect "Run" {} wait ticks=2 {} expect "Idle" {})",
                       handler) == "passed");
}

TEST_CASE("A value comes from the clips, or else from the scene") {
  const std::string ofHand = R"( expect node="Arm/Hand" prop="SpriteRenderer.)";
  CHECK(outcomeOfSteps(ofHand + R"(tint" value=#ffffffff {})") == "passed");
  CHECK(outcomeOfSteps(R"(play "Run" {})" + ofHand + R"(tint.a" value=0.5009 {})") == "passed");
  CHECK(outcomeOfSteps(R"(expect prop="SpriteRenderer.flipX" value=false {})") == "passed");
  CHECK(
      headlineOfSteps(R"(play "Run" {})" + ofHand + R"(tint" value=[1, 1, 1, 0.502] {})") ==
      "Expected SpriteRenderer.tint of Arm/Hand to be [1, 1, 1, 0.502] at tick 1, but it is [1, 1, 1, 0.5].");
  CHECK(headlineOfSteps(ofHand + R"(tint" value=#ff0000ff {})").ends_with("but it is #ffffffff."));
  CHECK(headlineOfSteps(R"(expect node="Leg" prop="SpriteRenderer.flipX" value=false {})")
            .ends_with("no scene gives it a value."));
}

TEST_CASE("A scene's value counts under a former name too") {
  const std::string script = R"(package game
@former("game.Old")
script Hero {
  @export @former("Pace")
  var Speed float = 1
})";
  const auto messageWith = [&](const std::string& fields, const std::string& entries) {
    const std::string scripts = R"(component "engine.Script" { script "game.Hero" { )" + fields + " } }";
    const Files files = {
        {"scripts/hero.aes", script},
        {"assets/hero.aeprefab", sceneText(nodeText(idOf("hero"), animatorText() + scripts), "prefab")},
        {"scenes/main.aescene", sceneText("node prefab=${hero.aeprefab} { " + entries + " }")}};
    return resultOf(R"(test "t" { expect prop="script/Hero.Speed" value=9 {} })", files).message;
  };
  CHECK(mentions(messageWith("", ""), "but it is 1."));
  CHECK(mentions(messageWith("Pace=2", ""), "but it is 2."));
  for (const char* prop : {"script/game.Hero.Pace", "script/game.Old.Speed"}) {
    const std::string entry = "override \"" + idOf("hero") + "\" prop=\"" + prop + "\" value=3 {}";
    CHECK(mentions(messageWith("Speed=2", entry), "but it is 3."));
  }
}

TEST_CASE("A test from any state starts in each that can be reached") {
  const Files stranded = {{"assets/hero.aectrl", R"(controller { param "Go" kind=trigger {}
    state "Idle" {} state "Lost" {} state "Hurt" {} state "Down" {}
    transition "any" to="Hurt" { cond "Go" {} } transition "Hurt" to="Down" { cond "Go" {} } })"}};
  const std::string message = resultOf(R"(test "t" from="any" { expect "Idle" {} })", stranded).message;
  CHECK(message.starts_with("From Hurt: "));
  CHECK(message.ends_with("It also fails from Down."));
}

TEST_CASE("A result says what was assumed, and what was not run") {
  CHECK(resultOf(R"(test "t" { expect "Idle" {} })", {{"assets/idle.aeanim", absent}}).message ==
        "The clip's length is unknown in Idle, so 1 s is assumed.");
  std::string hours;
  for (int hour = 0; hour < 10; ++hour) {
    hours += "wait seconds=3600 {} ";
  }
  CHECK(resultOf("test \"t\" { " + hours + "expect \"Idle\" {} }").status == features::TestStatus::Undecided);

  MarkedProject game = gameWithTests(R"(test "t" { wait seconds=3600 {} expect "Idle" {} })");
  CHECK(features::runTest(features::planTests(game.workspace, game[heroTests]), 0, [] {
          return true;
        }).status == features::TestStatus::Undecided);
}

TEST_CASE("Each mistake in a file of tests is reported once") {
  const std::pair<std::string, std::string> faultyTests[] = {
      {R"(never "n" to=["Idle", "Rnu"] {})", "bad-test Rnu"},
      {R"(never "n" to=[] {})", "bad-test []"},
      {R"(never "n" to=3 {})", "bad-test 3"},
      {R"(never "n" {} can "n" to="Run" {})", "bad-test n"},
      {R"(never {})", "bad-test never"},
      {R"(can "c" {})", "bad-test can"},
      {R"(never "n" { cond "Speed" {} })", "bad-test cond Speed"},
      {R"(never "n" { cond "Speed" op=gt {} })", "bad-test cond"},
      {R"(never "n" { cond "Attack" value=false {} })", "bad-test false"},
      {R"(never "n" { cond "Attack" op=set value=false {} })", "bad-test false"},
      {R"(on "Land" { wait ticks=1 {} })", "bad-test wait"},
      {R"(on "Land" { press "Speed" {} })", "bad-test Speed"},
      {R"(on "Land" { set "Speed" value=true {} })", "bad-test true"},
      {R"(on "Lnad" {})", "unknown-name Lnad"},
      {R"(test "t" {})", "no-effect test"},
      {R"(test "t" from=["Run"] { expect "Run" {} })", "bad-test [Run]"},
      {R"(test "t" { expect {} })", "bad-test expect"},
      {R"(test "t" { expect "Run" event="Land" {} })", "bad-test expect"},
      {R"(test "t" { expect prop="SpriteRenderer.flipX" {} })", "bad-test expect"},
      {R"(test "t" { expect prop="SpriteRenderer.flipX" value=[1, 2] {} })", "bad-test [1, 2]"},
      {R"(test "t" { wait {} expect "Run" {} })", "bad-test wait"},
      {R"(test "t" { wait ticks=1.5 {} expect "Run" {} })", "bad-test 1.5"},
      {R"(test "t" { wait seconds=-1 {} expect "Run" {} })", "bad-test -1"},
  };
  for (const auto& [members, problem] : faultyTests) {
    INFO(members);
    CHECK(gameWithTests(members).problems(heroTests) == Lines{problem});
  }
}

TEST_CASE("A later version gets one error, whatever it holds") {
  MarkedProject game(Files{{heroTests, R"(tests version=2 of="hero" { eventually "x" {} })"}});
  CHECK(game.problems(heroTests) == Lines{"bad-test 2"});
}

TEST_CASE("An error in the controller fails its tests") {
  const features::TestResult result =
      resultOf(R"(test "t" { expect "Idle" {} })",
               {{"assets/hero.aectrl", "controller { entry=\"Gone\"\n state \"Idle\" {} }"}});
  CHECK(result.status == features::TestStatus::Failed);
  CHECK(result.message.starts_with("hero.aectrl:1: There is no state \"Gone\"."));
}
