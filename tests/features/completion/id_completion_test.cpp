#include "support/catch.hpp"
#include "support/marked_project.hpp"

using namespace aetext;
using namespace aetext::features;
using namespace aetext::testing;

namespace {

constexpr const char* clipBeingTyped = "assets/new.aeanim";

MarkedProject gameWithCells(const std::string& name, const std::string& text) {
  std::string cells;
  for (const std::string cell : {"long_run_1", "run_10", "run_1", "walk_2", "2-hit", "é"}) {
    cells += "  sub \"" + cell + "\" id=\"" + idOf("pip.png#" + cell) + "\" rect=[0, 0, 1, 1] {}\n";
  }
  return MarkedProject({{"assets/pip.png", ""},
                        {"assets/pip.png.meta", metaText("pip.png", cells)},
                        {"assets/run-fast.aeanim", "anim length=1 {}"},
                        {name, text}});
}

/// Accepts the first item, which no editor may filter out or move down.
void checkFirstItem(const std::string& name, const std::string& before, const std::string& after) {
  INFO(before);
  MarkedProject game = gameWithCells(name, before);
  const std::vector<CompletionItem> items = game.completions(name);
  REQUIRE(!items.empty());
  CHECK(game.completed(name, items.front().label) == withIds(after));
  for (const CompletionItem& item : items) {
    const Span typed{item.edit.span.start, game.marks(name).cursor()};
    CHECK(item.filterText.starts_with(game[name].text().slice(typed)));
  }
}

std::string framesOf(const std::string& sprites) {
  return "anim length=1 {\n  frames {\n    sprites=[" + sprites + "]\n  }\n}\n";
}

std::string stateWithClip(const std::string& clip) {
  return "controller {\n  state \"A\" clip=" + clip + " {}\n}\n";
}

} // namespace

TEST_CASE("A sprite is found by its own name or its whole label, anywhere in a list") {
  for (const std::string cell : {"run_1", "walk_2", "2-hit", "é"}) {
    const std::string wanted = "${pip.png#" + cell + "}";
    for (const std::string& typed : {cell + "‸", "pip.png#" + cell + "‸", "asset(\"" + cell + "‸\")"}) {
      checkFirstItem(clipBeingTyped, framesOf(typed), framesOf(wanted));
      checkFirstItem(clipBeingTyped, framesOf("${hero.png#a}, " + typed),
                     framesOf("${hero.png#a}, " + wanted));
      checkFirstItem(clipBeingTyped, framesOf(typed + ", ${hero.png#a}"),
                     framesOf(wanted + ", ${hero.png#a}"));
    }
  }
  checkFirstItem(clipBeingTyped, framesOf("${hero.png#a}, pip.png#‸"),
                 framesOf("${hero.png#a}, ${pip.png#long_run_1}"));
}

TEST_CASE("An asset replaces the whole of a half-typed reference") {
  for (const std::string typed :
       {"run‸", "run.aeanim‸", "\"run‸\"", "asset(run‸)", "asset(\"run‸\")", "asset(\"run‸"}) {
    checkFirstItem("assets/new.aectrl", stateWithClip(typed), stateWithClip("${run.aeanim}"));
  }
  checkFirstItem("assets/new.aectrl", stateWithClip("run-f‸"), stateWithClip("${run-fast.aeanim}"));
}

TEST_CASE("A name that is typed anywhere into an id finds another") {
  for (const std::size_t place : {0U, 1U, 17U, 31U, 32U}) {
    const std::string clip = idOf("idle.aeanim").insert(place, "run‸");
    checkFirstItem("assets/new.aectrl", stateWithClip("asset(\"" + clip + "\")"),
                   stateWithClip("${run.aeanim}"));
    // A name may look like more digits.
    const std::string sprite = idOf("hero.png#a").insert(place, "2‸");
    checkFirstItem(clipBeingTyped, framesOf("asset(\"" + sprite + "\")"), framesOf("${pip.png#2-hit}"));

    const auto sceneAimingAt = [](const std::string& id) {
      return sceneText("node \"" + idOf("fox") + "\" name=\"Fox\" {}\nnode \"" + idOf("hen") +
                       "\" name=\"Hen\" { component \"a.B\" { target=node(\"" + id + "\") } }");
    };
    checkFirstItem("scenes/new.aescene", sceneAimingAt(idOf("fox").insert(place, "He‸")),
                   sceneAimingAt(idOf("hen")));
  }
}
