#include "features/testing/tested_game.hpp"
#include "support/catch.hpp"

using namespace aetext;
using namespace aetext::testing;
using features::TestStatus;

TEST_CASE("A broken never is told with a shortest run, as a test") {
  const features::TestResult result =
      resultOf(R"(never "a \"rest\"" from="Run" { cond "Speed" op=lt value=0 {} })");
  CHECK(result.status == TestStatus::Failed);
  CHECK(result.message == R"(A run takes Run → Idle in tick 2, with Speed < 0.
The run: Idle (tick 1) → Run (tick 1) → Idle (tick 2)
test "breaks: a \"rest\"" {
  set "Speed" value=2 {}
  wait ticks=1 {}
  set "Speed" value=-1 {}
  press "Attack" {}
  wait ticks=1 {}
  expect "Idle" {}
})");
  CHECK(resultOf(result.message.substr(result.message.find("test "))).status == TestStatus::Passed);
}

TEST_CASE("A counterexample says so if the handlers would change it") {
  const Files timed = {{"assets/hero.aectrl", R"(controller { param "Tired" kind=bool {}
    state "Run" clip=${run.aeanim} {} state "Idle" {}
    transition "Run" to="Idle" exitTime=1 { cond "Tired" op=eq value=false {} } })"}};
  const auto warnsWith = [&](const std::string& value) {
    const std::string handler = R"(on "Land" { set "Tired" value=)" + value + " {} }";
    return resultOf(handler + R"( never "n" to="Idle" {})", timed)
        .message.ends_with("Claims leave them out.");
  };
  CHECK(warnsWith("true"));
  CHECK_FALSE(warnsWith("false"));
}

TEST_CASE("A broken can is told with how far runs get") {
  const features::TestResult result = resultOf(R"(can "c" to="Run" { cond "Speed" op=le value=1 {} })");
  CHECK(result.status == TestStatus::Failed);
  CHECK(result.message == "No run from Idle has a step to Run, with Speed ≤ 1.\nEvery tick ends in Idle.");
}

TEST_CASE("A claim whose conds contradict each other says so") {
  const features::TestResult result =
      resultOf(R"(never "n" { cond "Speed" op=lt value=0 {} cond "Speed" op=gt value=0 {} })");
  CHECK(result.status == TestStatus::Passed);
  CHECK(result.message == "No params can meet all the conds of this claim.");
}

TEST_CASE("A never counts the states that scripts play") {
  Files files = {{"assets/hero.aectrl",
                  R"(controller { state "Idle" {} state "Run" {} transition "Run" to="Idle" {} })"}};
  CHECK(resultOf(R"(never "n" to="Idle" {})", files).status == TestStatus::Passed);
  files.emplace("scripts/hero.aes", R"(script Hero { func F() { node.Get<Animator>().Play("Run") } })");
  const features::TestResult result = resultOf(R"(never "n" to="Idle" {})", files);
  CHECK(result.status == TestStatus::Failed);
  CHECK(result.message.find(R"(play "Run" {})") != std::string::npos);
}

TEST_CASE("A cancelled claim is undecided") {
  MarkedProject game = gameWithTests(R"(never "n" to="Run" { cond "Speed" op=lt value=0 {} })");
  const features::TestPlan plan = features::planTests(game.workspace, game[heroTests]);
  CHECK(features::runTest(plan, 0, language::neverCancelled).status == TestStatus::Passed);
  CHECK(features::runTest(plan, 0, [] { return true; }).status == TestStatus::Undecided);
}
