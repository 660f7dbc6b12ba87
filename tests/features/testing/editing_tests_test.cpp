#include "features/display/semantic_tokens.hpp"
#include "features/edits/moved_tests.hpp"
#include "features/navigation/hover.hpp"
#include "features/navigation/rename.hpp"
#include "features/testing/tested_game.hpp"
#include "support/catch.hpp"

using namespace aetext;
using namespace aetext::testing;

namespace {

constexpr const char* testsOfAllNames = R"(on "Land" { press "Attack" {} }
test "Run" from="Run" { set "Speed" value=2 {} play "Run" {} expect "Run" {} expect event="Land" {}
  expect node="Arm/Hand" prop="SpriteRenderer.flipX" value=false {} }
never "n" from=["Idle", "Run"] except="Run" { cond "Speed" op=gt value=1 {} })";

std::size_t timesWritten(const std::string& text, const std::string& piece) {
  std::size_t count = 0;
  for (std::size_t at = text.find(piece); at != std::string::npos; at = text.find(piece, at + 1)) {
    ++count;
  }
  return count;
}

} // namespace

TEST_CASE("A rename reaches the tests, and can start in them") {
  struct Case {
    std::string name;
    std::string declaredIn;
    std::string before;
    std::size_t uses;
  };
  const Case cases[] = {{"Run", "assets/hero.aectrl", "state \"", 5},
                        {"Speed", "assets/hero.aectrl", "param \"", 2},
                        {"Land", "project.aego", "event \"", 2},
                        {"Arm", "scenes/main.aescene", "name=\"", 1}};
  for (const Case& each : cases) {
    for (const bool startsInTests : {false, true}) {
      INFO(each.name << startsInTests);
      MarkedProject game = gameWithTests(testsOfAllNames);
      const std::string origin = startsInTests ? heroTests : each.declaredIn;
      const std::size_t offset = startsInTests
                                     ? game.text(origin).rfind(each.name)
                                     : game.offsetOf(origin, each.before + each.name) + each.before.size();
      game.apply(features::rename(game.workspace, game[origin], static_cast<Offset>(offset), "Fresh").files);
      CHECK(timesWritten(game.text(heroTests), "Fresh") == each.uses);
      CHECK(timesWritten(game.text(each.declaredIn), each.before + "Fresh") == 1);
      CHECK(game.problems(heroTests).empty());
    }
  }
}

TEST_CASE("A rename leaves the tests of another controller alone") {
  MarkedProject game =
      gameWithTests(testsOfAllNames, {{"assets/foe.aectrl", R"(controller { state "R‸un" {} })"}});
  const features::Change change = features::rename(game.workspace, game["assets/foe.aectrl"],
                                                   game.marks("assets/foe.aectrl").cursor(), "Dash");
  REQUIRE(change.files.size() == 1);
  CHECK(change.files[0].path == "/game/assets/foe.aectrl");
}

TEST_CASE("A name in a test shows what the controller says of it") {
  MarkedProject game = gameWithTests(R"(never "n" to=["R‸un"] {})");
  const auto shown = features::hover(game.workspace, game[heroTests], game.marks(heroTests).cursor());
  REQUIRE(shown);
  CHECK(shown->markdown.starts_with("state **Run**"));
}

TEST_CASE("A test's path follows its controller, and its own file") {
  const auto after = [](const features::PathMove& move) {
    MarkedProject game(Files{{"hero.aetest", R"(tests controller="assets/hero.aectrl" {})"}});
    game.apply(features::followMovesInTests(game.workspace, {&move, 1}).files);
    return game.text("hero.aetest");
  };
  CHECK(after({"/game/assets/hero.aectrl", "/game/assets/a/b.aectrl"}) ==
        R"(tests controller="assets/a/b.aectrl" {})");
  CHECK(after({"/game/assets", "/game/art"}) == R"(tests controller="art/hero.aectrl" {})");
  CHECK(after({"/game/hero.aetest", "/game/t/u/hero.aetest"}) ==
        R"(tests controller="../../assets/hero.aectrl" {})");
  CHECK(after({"/game", "/play"}) == R"(tests controller="assets/hero.aectrl" {})");
}

TEST_CASE("Completion in a test knows the controller and the scene") {
  const auto labelsIn = [](const std::string& members) { return gameWithTests(members).labels(heroTests); };
  CHECK(labelsIn("‸") == Lines{"on", "test", "never", "can"});
  CHECK(labelsIn(R"(on "‸" {})").front() == "Land");
  CHECK(labelsIn(R"(test "t" from="‸" {})") == Lines{"Idle", "Run", "any"});
  CHECK(labelsIn(R"(never "n" to=["Idle", "R‸"] {})") == Lines{"Run"});
  CHECK(labelsIn(R"(never "n" { cond "Attack" op=‸ {} })") == Lines{"set"});
  CHECK(labelsIn(R"(test "t" { set "‸" {} })") == Lines{"Speed", "Attack"});
  CHECK(labelsIn(R"(test "t" { press "‸" {} })") == Lines{"Attack"});
  CHECK(labelsIn(R"(test "t" { expect ‸ {} })") == Lines{"Idle", "Run", "event", "node", "prop", "value"});
  CHECK(labelsIn(R"(test "t" { expect node="‸" {} })") == Lines{"Arm", "Arm/Hand"});
  CHECK(gameWithTests(R"(test "t" { expect node="Arm/Hand" prop="flipX‸" {} })")
            .completed(heroTests, "SpriteRenderer.flipX")
            .ends_with("prop=\"SpriteRenderer.flipX\" {} }\n}\n"));
  CHECK(MarkedProject(Files{{heroTests, R"(tests controller="‸" {})"}}).labels(heroTests) ==
        Lines{"../assets/hero.aectrl"});
  CHECK(MarkedProject(Files{{heroTests, R"(tests { test "t" { play "‸" {} } })"}}).labels(heroTests).empty());
}

TEST_CASE("The states and params of a test are coloured as such") {
  MarkedProject game =
      gameWithTests(R"(test "t" { press "Attack" {} expect "Run" {} } never "n" to=["Idle"] {})");
  const language::Document& document = *game[heroTests].document();
  Lines coloured;
  for (const features::SemanticToken& token :
       features::semanticTokens(document, {0, document.text().size()}, features::TokenScope::Symbols)) {
    coloured.emplace_back(document.text().slice(token.span));
  }
  CHECK(coloured == Lines{"\"Attack\"", "\"Run\"", "\"Idle\""});
}
