#include "features/edits/copies.hpp"
#include "features/edits/new_assets.hpp"
#include "features/views/starters.hpp"
#include "project/project.hpp"
#include "support/catch.hpp"
#include "support/marked_project.hpp"
#include "support/strings.hpp"

#include <aetext/parser/layout.hpp>

using namespace aetext;
using namespace aetext::features;
using namespace aetext::testing;

namespace {

/// Copies both clips into `folder`, which the engine scans before them. The workspace is not told.
void copyClipsInto(MarkedProject& game, const std::string& folder) {
  for (const char* name : {"idle.aeanim", "idle.aeanim.meta", "run.aeanim", "run.aeanim.meta"}) {
    game.disk.files[joinPath(game.pathOf(folder), name)] = game.text(joinPath("assets", name));
  }
}

void rescanGame(MarkedProject& game) {
  game.workspace.changed("/game");
  game.workspace.indexAll();
}

std::string keeperOf(MarkedProject& game, std::string_view name) {
  return game.workspace.findAsset(game["assets/hero.aectrl"], *project::AssetId::parse(idOf(name)))->path;
}

Lines titlesIn(MarkedProject& game, const std::string& name) {
  Lines titles;
  for (const Action& action : codeActions(game.workspace, game[name], {0, game[name].text().size()})) {
    titles.push_back(action.title);
  }
  return titles;
}

} // namespace

TEST_CASE("The file that was known first keeps its id, and one action renews all the copies") {
  MarkedProject game;
  copyClipsInto(game, "assets/backup");
  rescanGame(game);
  game.write("assets/run.aeanim.meta", metaText("run.aeanim", "  importerVersion=1\n"));
  CHECK(keeperOf(game, "run.aeanim") == "/game/assets/run.aeanim");

  const std::string all = "Give new ids to all 2 copies in the project";
  CHECK(titlesIn(game, "assets/backup/run.aeanim.meta").at(1) ==
        "Give only assets/backup/run.aeanim a new id");
  CHECK(titlesIn(game, "assets/run.aeanim.meta").at(1).starts_with("Ignore"));
  REQUIRE(game.fix(GENERATE("assets/run.aeanim.meta", "assets/backup/idle.aeanim.meta"), all));
  CHECK(keeperOf(game, "run.aeanim") == "/game/assets/run.aeanim");
  CHECK(keeperOf(game, "idle.aeanim") == "/game/assets/idle.aeanim");
  CHECK(game.isAllWell());
}

TEST_CASE("Of files that are found together, one that is named like a copy does not keep the id") {
  const auto withTwin = [](const std::string& name) {
    return Files{{name, "anim length=1 {}"}, {name + ".meta", metaText("run.aeanim")}};
  };
  for (const char* copy :
       {"assets/run copy.aeanim", "assets/clips - Copy/run.aeanim", "assets/run (2).aeanim"}) {
    MarkedProject game(withTwin(copy));
    CHECK(keeperOf(game, "run.aeanim") == "/game/assets/run.aeanim");
  }
  MarkedProject game(withTwin("assets/copycat.aeanim"));
  CHECK(keeperOf(game, "run.aeanim") == "/game/assets/copycat.aeanim");
  CHECK(titlesIn(game, "assets/copycat.aeanim.meta").at(1) == "Give only assets/copycat.aeanim a new id");
}

TEST_CASE("A pasted folder gets new ids, whether or not the index has seen it") {
  MarkedProject game;
  copyClipsInto(game, "assets/a/b");
  game.disk.files["/game/assets/a/foreign.aeanim"] = "anim length=1 {}";
  game.disk.files["/game/assets/a/foreign.aeanim.meta"] = metaText("foreign");
  if (GENERATE(false, true)) {
    rescanGame(game);
  }
  const Change change = idsForPasted(game.workspace, {"/game/assets/a"});
  CHECK(change.files.size() == 2);
  game.apply(change.files);
  rescanGame(game);
  CHECK(keeperOf(game, "run.aeanim") == "/game/assets/run.aeanim");
  CHECK(keeperOf(game, "foreign") == "/game/assets/a/foreign.aeanim");
  CHECK(game.isAllWell());
  CHECK(idsForPasted(game.workspace, {"/game/assets/a"}).files.empty());
}

TEST_CASE("A pasted sheet gets the cells of its original, with new ids") {
  MarkedProject game;
  game.disk.files["/game/assets/hero copy.png"] = game.text("assets/hero.png");
  game.disk.files["/game/assets/hero.png copy.meta"] = game.text("assets/hero.png.meta");
  Change change =
      idsForPasted(game.workspace, {"/game/assets/hero copy.png", "/game/assets/hero.png copy.meta"});
  REQUIRE(change.files.size() == 2);
  CHECK(change.files[1].path == "/game/assets/hero.png copy.meta");
  CHECK(change.files[1].kind == FileEditKind::Delete);
  game.apply({change.files[0]});
  CHECK(game.text("assets/hero copy.png.meta").size() == game.text("assets/hero.png.meta").size());
  CHECK(mentions(game.text("assets/hero copy.png.meta"), "rect=[1, 0, 1, 1]"));
  CHECK(game.isAllWell());
}

TEST_CASE("A pasted .meta that is not UTF-8 is left whole") {
  MarkedProject game;
  game.disk.files["/game/assets/a/hero.png"] = game.text("assets/hero.png");
  const std::vector<std::string> pasted{"/game/assets/a"};
  game.disk.files["/game/assets/a/hero.png.meta"] = metaText("hero.png", "importer=\"ñ\"\n");
  CHECK(idsForPasted(game.workspace, pasted).files.size() == 1);
  game.disk.files["/game/assets/a/hero.png.meta"] = metaText("hero.png", "importer=\"\xF1\"\n");
  CHECK(idsForPasted(game.workspace, pasted).files.empty());
}

TEST_CASE("Of other new files, only a clip or controller among the assets gets a .meta") {
  MarkedProject game;
  const Files made = {{"/game/assets/hop.aeanim", "anim length=2 {}"},
                      {"/game/assets/blank.aeanim", ""},
                      {"/game/assets/hero2.png", "another picture"},
                      {"/game/docs/run.aeanim", game.text("assets/run.aeanim")}};
  std::vector<std::string> paths{"/game/assets/run.aeanim", "/game/assets/gone.aeanim", ""};
  for (const auto& file : made) {
    game.disk.files.insert(file);
    paths.push_back(file.first);
  }
  const Change change = idsForPasted(game.workspace, paths);
  REQUIRE(change.files.size() == 1);
  CHECK(change.files[0].path == "/game/assets/hop.aeanim.meta");
}

TEST_CASE("New clips and controllers get their .meta by one rule, and are formatted") {
  const MarkedProject game;
  for (const auto& [stem, count] : std::map<std::string, std::size_t>{{"/game/assets/a", 2},
                                                                      {"/game/prefabs/b/a", 2},
                                                                      {"/game/a", 1},
                                                                      {"/game/assets/.old/a", 1},
                                                                      {"/elsewhere/a", 1}}) {
    std::vector<Change> changes{newClip(game.workspace, stem + ".aeanim")};
    for (const Starter& starter : starters()) {
      changes.push_back(newController(game.workspace, stem, starter.name));
    }
    for (const Change& change : changes) {
      CHECK(change.files.size() == count);
      for (const FileEdit& file : change.files) {
        const syntax::Tree tree(file.edits.at(0).text);
        CHECK((!tree.hasErrors() && syntax::layoutEdits(tree).empty()));
      }
    }
  }
}

TEST_CASE("A clip that is dropped into an empty controller gives a whole one") {
  const std::string foe = "assets/foe.aectrl";
  MarkedProject game(Files{{foe, GENERATE("", " \n", "controller version=1 {}\n")}});
  const std::string run = "/game/assets/run.aeanim";
  game.apply(addStatesForClips(game.workspace, game[foe], {run, run}).files);
  CHECK(game.text(foe) == withIds("controller version=1 {\n  state \"Run\" clip=${run.aeanim} {}\n}\n"));
}

TEST_CASE("A drop into a broken controller, or of a clip with another's id, is refused") {
  const std::string foe = "assets/foe.aectrl";
  MarkedProject game(
      Files{{foe, GENERATE("controller", "controller {\nstate \"A\" {\n}\n", "anim {}", "}")}});
  const Change broken = addStatesForClips(game.workspace, game[foe], {"/game/assets/run.aeanim"});
  CHECK((broken.isRefused() && broken.files.empty()));
  copyClipsInto(game, "assets/backup");
  rescanGame(game);
  CHECK(mentions(
      addStatesForClips(game.workspace, game["assets/hero.aectrl"], {"/game/assets/backup/run.aeanim"})
          .refusal,
      "new id"));
}

TEST_CASE("To ignore a code everywhere is the last fix, and never the preferred one") {
  const std::string foe = "assets/foe.aectrl";
  MarkedProject game(
      Files{{foe, R"(controller { param "P" kind=int {} state "A" clip=${gone} {} state "B" {} })"}});
  for (const language::Diagnostic& diagnostic : diagnose(game.workspace, game[foe])) {
    std::vector<Action> fixes = codeActions(game.workspace, game[foe], diagnostic.span);
    std::erase_if(fixes, [](const Action& action) { return action.kind != ActionKind::QuickFix; });
    REQUIRE(fixes.size() >= 3);
    CHECK(mentions(fixes.back().title, "everywhere"));
    CHECK(std::ranges::none_of(
        fixes, [](const Action& fix) { return fix.preferred && fix.title.starts_with("Ignore"); }));
  }
}
