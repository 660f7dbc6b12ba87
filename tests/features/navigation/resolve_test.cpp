#include "features/entities/resolve.hpp"
#include "features/navigation/hover.hpp"
#include "features/navigation/linked_editing.hpp"
#include "features/navigation/navigation.hpp"
#include "features/navigation/rename.hpp"
#include "support/catch.hpp"
#include "support/marked_project.hpp"

using namespace aetext;
using namespace aetext::features;
using namespace aetext::testing;

TEST_CASE("Each kind of entity has a hover, a definition, references and highlights") {
  const Files files = {
      {"assets/foe.aectrl", R"(controller { param "‸P" kind=bool {} state "‸A" clip=‸${run.aeanim} {} })"},
      {"assets/run.aeanim", R"(anim length=1 { track "A‸rm" {} track "Arm" {} event t=0 name="‸Land" {} })"},
      {"scenes/b.aescene", R"(scene { node "0a" name="Door" { component "X" { to=node("‸0A") } } })"},
      {"scripts/hero.aes", R"(script Hero { func F() { node.Get<Animator>().Play("‸Run")
         anim.EventID("‸Land") } })"},
  };
  MarkedProject game(files);
  for (const auto& entry : files) {
    const SourceFile& file = game[entry.first];
    for (const Offset cursor : game.marks(entry.first).cursors) {
      CAPTURE(entry.first, cursor);
      const Span span = resolve(game.workspace, file, cursor).value().span;
      CHECK(hover(game.workspace, file, cursor).value().span == span);
      CHECK(definitions(game.workspace, file, cursor).at(0).origin == span);

      std::vector<Span> inFile;
      for (const Location& place : references(game.workspace, file, cursor, Declarations::Include)) {
        if (place.path == file.path()) {
          inFile.push_back(place.span);
        }
      }
      std::vector<Span> marked;
      for (const Highlight& highlight : highlights(game.workspace, file, cursor)) {
        marked.push_back(highlight.span);
      }
      CHECK(marked == inFile);
      CHECK(std::count(marked.begin(), marked.end(), span) == 1);
    }
  }
}

TEST_CASE("A rename is the same from a script as from the controller") {
  MarkedProject game(
      Files{{"scripts/hero.aes", R"(script Hero { func F() { node.Get<Animator>().Play("‸Run") } })"}});
  const std::string controller = "assets/hero.aectrl";
  const SourceFile& script = game["scripts/hero.aes"];
  const Offset cursor = game.marks("scripts/hero.aes").cursor();
  const Change fromScript = rename(game.workspace, script, cursor, "Go on");
  const Change fromController =
      rename(game.workspace, game[controller], game.offsetOf(controller, "Run"), "Go on");
  for (const std::string& path : {script.path(), game.pathOf(controller)}) {
    CHECK(!editsIn(fromScript, path).empty());
    CHECK(editsIn(fromScript, path) == editsIn(fromController, path));
  }
  CHECK(!linkedSpans(game.workspace, script, cursor));
}
