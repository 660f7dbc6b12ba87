#pragma once

#include "features/tests/runner.hpp"
#include "support/marked_project.hpp"

namespace aetext::testing {

inline constexpr const char* heroTests = "tests/hero.aetest";

/// The usual game, in which Run takes 0.5 s, lands half way and fades the hand, with a file of these tests.
inline MarkedProject gameWithTests(const std::string& members, Files changes = {}) {
  changes.emplace(heroTests, "tests version=1 controller=${hero.aectrl} {\n" + members + "\n}\n");
  changes.emplace("assets/run.aeanim", R"(anim length=0.5 loop=loop {
  track "Arm/Hand" prop="SpriteRenderer.tint" kind=color { key t=0 v=[1, 1, 1, 0.5] {} }
  event t=0.24 name="Land" {}
})");
  return MarkedProject(std::move(changes));
}

/// Of the last test among `members`.
inline features::TestResult resultOf(const std::string& members, Files changes = {}) {
  MarkedProject game = gameWithTests(members, std::move(changes));
  const features::TestPlan plan = features::planTests(game.workspace, game[heroTests]);
  return features::runTest(plan, plan.suite.cases.size() - 1, language::neverCancelled);
}

} // namespace aetext::testing
