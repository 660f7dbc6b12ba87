#include "features/views/state_clips.hpp"
#include "support/catch.hpp"
#include "support/marked_project.hpp"

using namespace aetext;
using namespace aetext::testing;

TEST_CASE("A state's thumbnail is the middle of its clip, unless the graph is large") {
  const int stateCount = GENERATE(64, 65);
  std::string states;
  for (int state = 0; state < stateCount; ++state) {
    states += "state \"S" + std::to_string(state) + "\" clip=${run.aeanim} {}\n";
  }
  MarkedProject game(Files{
      {"assets/hero.aectrl", "controller {\n" + states + "}\n"},
      {"assets/run.aeanim",
       R"(anim length=3 { frames "" fps=1 { sprites=[${hero.png#a}, ${hero.png#b}, ${hero.png#a}] } })"}});
  const project::SourceFile& file = game["assets/hero.aectrl"];
  const auto sprite =
      features::thumbnailOfState(game.workspace, file, file.document()->controller()->states[0]);
  CHECK((sprite ? sprite->text() : "") == (stateCount == 64 ? idOf("hero.png#b") : ""));
}
