#include "features/display/inlay_hints.hpp"
#include "features/edits/new_assets.hpp"
#include "features/navigation/asset_links.hpp"
#include "features/navigation/hover.hpp"
#include "features/navigation/navigation.hpp"
#include "features/navigation/workspace_symbols.hpp"
#include "support/catch.hpp"
#include "support/marked_document.hpp"
#include "support/marked_project.hpp"

#include <cctype>

using namespace aetext;
using namespace aetext::features;
using namespace aetext::testing;

namespace {

constexpr const char* foeFile = "assets/foe.aectrl";

Files foeWithClip(const std::string& clip) {
  return {{foeFile, "controller {\n  state \"A\" clip=" + clip + " {}\n}\n"}};
}

Files runWithSprites(const std::string& sprites) {
  return {{"assets/run.aeanim", "anim length=1 {\n  frames \"\" {\n    sprites=" + sprites + "\n  }\n}\n"}};
}

Lines assetHintLabels(MarkedProject& game, const std::string& name) {
  Lines labels;
  for (const InlayHint& hint : assetNameHints(game.workspace, game[name], game.marks(name).whole())) {
    CHECK(game.text(name).substr(hint.offset).starts_with("asset("));
    labels.push_back(hint.label);
  }
  return labels;
}

} // namespace

TEST_CASE("The usual game has no problems") {
  const std::string script = R"(package game
script Hero {
  func Update(dt float) {
    node.Get<Animator>().SetFloat("Speed", 1)
    node.Get<Animator>().SetTrigger("Attack")
  }
})";
  CHECK(MarkedProject(Files{{"scripts/hero.aes", script}}).isAllWell());
}

TEST_CASE("An id is followed by its asset's name, and links to its file") {
  MarkedProject game(
      runWithSprites(R"([${hero.png#b}, ${gone}, asset("ae900000000000000000000000000b03")])"));
  CHECK(assetHintLabels(game, "assets/hero.aectrl") == Lines{"idle.aeanim", "run.aeanim"});
  CHECK(assetHintLabels(game, "assets/run.aeanim") == Lines{"hero.png#b", "engine/sprites/runner_3"});
  CHECK(assetHintLabels(game, "scenes/main.aescene") == Lines{"hero.aectrl"});

  const std::vector<AssetLink> links = assetLinks(game.workspace, game["assets/run.aeanim"]);
  REQUIRE(links.size() == 1);
  CHECK(links[0].path == "/game/assets/hero.png");
  const auto jumps = definitions(game.workspace, game["assets/run.aeanim"], links[0].span.start + 3);
  REQUIRE(jumps.size() == 1);
  CHECK(jumps[0].path == links[0].path);
}

TEST_CASE("References list the users of an asset, from a use, its .meta or the file itself") {
  MarkedProject game(foeWithClip("‸${run.aeanim}"));
  const std::string id = idOf("run.aeanim");
  const Lines users = {"foe.aectrl " + id, "hero.aectrl " + id};
  const auto usersFrom = [&](const std::string& name, Offset offset) {
    return game.describe(references(game.workspace, game[name], offset, Declarations::Omit));
  };
  CHECK(usersFrom(foeFile, game.marks(foeFile).cursor() + 1) == users);
  CHECK(usersFrom("assets/run.aeanim", 1) == users);
  CHECK(usersFrom("assets/run.aeanim.meta", game.offsetOf("assets/run.aeanim.meta", id)) == users);
  CHECK(usersFrom("assets/hero.aectrl", 1) == Lines{"main.aescene " + idOf("hero.aectrl")});
}

TEST_CASE("A node reference leads to its node, also inside an instance") {
  MarkedProject game(Files{{"scenes/b.aescene", R"(scene {
  node "«0a»" name="Door" { component "x.Y" { one=node("0‸A") two=node("0‸c") } }
  node "0b" prefab=${gone} { id "01" node=node("«0c»") {} }
})"}});
  const Marked& marks = game.marks("scenes/b.aescene");
  for (const std::size_t index : {0U, 1U}) {
    const auto jumps = definitions(game.workspace, game["scenes/b.aescene"], marks.cursors[index]);
    REQUIRE(jumps.size() == 1);
    CHECK(jumps[0].selection == marks.spans[index]);
  }
  CHECK(mentions(hover(game.workspace, game["scenes/b.aescene"], marks.cursor()).value().markdown, "Door"));
  CHECK(references(game.workspace, game["scenes/b.aescene"], marks.cursor(), Declarations::Include).size() ==
        3);
}

TEST_CASE("Hover on a clip shows its length, loop mode, tracks and events") {
  Files files = foeWithClip("‸${run.aeanim}");
  files["assets/run.aeanim"] = R"(anim length=0.75 loop=pingPong {
    track "<b>" prop="transform.rotation" kind=float32 { key t=0 v=0 {} }
    event t=0.25 name="Land" {} })";
  MarkedProject game(files);
  const std::string text =
      hover(game.workspace, game[foeFile], game.marks(foeFile).cursor() + 1).value().markdown;
  for (const char* part :
       {"run.aeanim", "0.75 s", "pingPong", "\\<b\\>: transform.rotation", "Land at 0.25 s"}) {
    CHECK(mentions(text, part));
  }
}

TEST_CASE("Completion lists the assets of the fitting kind, and inserts the whole reference") {
  const std::string typed =
      GENERATE("‸", "ru‸", "\"ru‸\"", "asset(\"‸\")", "asset(\"ru‸\")", "‸${idle.aeanim}");
  MarkedProject game(foeWithClip(typed));
  CAPTURE(typed);
  CHECK(game.completed(foeFile, "run.aeanim") == withIds(foeWithClip("${run.aeanim}").at(foeFile)));
  CHECK(game.completed(foeFile, "hero.png#a") == absent);
  CHECK(game.completed(foeFile, "hero.aectrl") == absent);
}

TEST_CASE("Completion inside a whole id offers the other assets") {
  MarkedProject game(foeWithClip("asset(\"" + idOf("idle.aeanim").insert(20, "‸") + "\")"));
  CHECK(game.completed(foeFile, "run.aeanim") == withIds(foeWithClip("${run.aeanim}").at(foeFile)));
}

TEST_CASE("Sprites complete in a list and for an assetRef key") {
  const std::string run = "assets/run.aeanim";
  const auto withSprites = [&](const std::string& sprites) {
    return withIds(runWithSprites(sprites).at(run));
  };
  CHECK(MarkedProject(runWithSprites("[${hero.png#a}, ‸]")).completed(run, "hero.png#b") ==
        withSprites("[${hero.png#a}, ${hero.png#b}]"));
  CHECK(MarkedProject(runWithSprites("‸")).completed(run, "hero.png#b") == withSprites("[${hero.png#b}]"));
  MarkedProject game(Files{
      {run,
       R"(anim length=1 { track "" prop="SpriteRenderer.sprite" kind=assetRef { key t=0 v=hero‸ {} } })"}});
  CHECK(game.labels(run) == Lines{"hero.png", "hero.png#a", "hero.png#b"});
}

TEST_CASE("Missing and wrong assets are told apart") {
  const auto problemsWith = [](const std::string& clip) {
    return MarkedProject(foeWithClip(clip)).problems(foeFile);
  };
  CHECK(problemsWith("${gone}") == Lines{"ANC004 " + idOf("gone")});
  CHECK(problemsWith("${hero.png#a}") == Lines{"wrong-asset " + idOf("hero.png#a")});
  CHECK(problemsWith(R"(asset("ae900000000000000000000000000b00"))").size() == 1);
  CHECK(problemsWith(R"(asset("ae90000000000000000000000000ffff"))").empty());
  CHECK(problemsWith(R"(asset("00000000000000000000000000000000"))").empty());
  std::string upper = idOf("run.aeanim");
  std::transform(upper.begin(), upper.end(), upper.begin(),
                 [](unsigned char digit) { return std::toupper(digit); });
  CHECK(problemsWith("asset(\"" + upper + "\")").empty());

  CHECK(MarkedProject(runWithSprites("[${gone}, ${idle.aeanim}]")).problems("assets/run.aeanim") ==
        Lines{"missing-asset " + idOf("gone"), "wrong-asset " + idOf("idle.aeanim")});
  MarkedProject game(Files{{"scenes/main.aescene", sceneText(nodeText("A", animatorText("run.aeanim")))},
                           {"assets/m.aemat", "material version=1 shader=${gone} {}"}});
  CHECK(game.problems("scenes/main.aescene") == Lines{"wrong-asset " + idOf("run.aeanim")});
  CHECK(game.problems("assets/m.aemat") == Lines{"missing-asset " + idOf("gone")});
}

TEST_CASE("An id counts only beside its source, and where the engine looks") {
  const std::string hidden =
      GENERATE("assets/.old/x.aeanim", "docs/x.aeanim", "assets/inner/assets/x.aeanim");
  Files files = foeWithClip("${x.aeanim}");
  files.insert({{hidden, "anim length=1 {}"},
                {"assets/inner/project.aego", "project {}"},
                {"assets/x.aeanim.meta", metaText("x.aeanim")}});
  MarkedProject game(files);
  CHECK(game.problems(foeFile) == Lines{"ANC004 " + idOf("x.aeanim")});
  game.write("assets/x.aeanim", "anim length=1 {}");
  CHECK(game.problems(foeFile).empty());
  game.write("assets/x.aeanim", absent);
  CHECK(game.problems(foeFile).size() == 1);
}

TEST_CASE("An id that cannot be ruled out is unchecked, with the cause named") {
  MarkedProject game(foeWithClip("${gone}"));
  std::string cause;
  SECTION("a clip's .meta cannot be read") {
    game.disk.unreadable.insert("/game/assets/run.aeanim.meta");
    cause = "assets/run.aeanim.meta";
  }
  SECTION("a folder cannot be listed") {
    game.disk.unreadable.insert("/game/scenes");
    cause = "scenes";
  }
  SECTION("an .aeart cannot be understood") {
    game.disk.files.insert(
        {{"/game/assets/a.aeart", "no archive"}, {"/game/assets/a.aeart.meta", metaText("a")}});
    cause = "assets/a.aeart";
  }
  game.workspace.changed("/game");
  game.workspace.indexAll();
  auto found = diagnose(game.workspace, game.pathOf(foeFile));
  std::erase_if(found, [](const auto& each) { return each.code == language::Code::UnusedAsset; });
  REQUIRE(found.size() == 1);
  CHECK(found[0].code == language::Code::Unchecked);
  CHECK(found[0].message.ends_with(": " + cause + " may hold this id, but cannot be read."));

  game.write("project.aego", absent);
  CHECK(game.problems(foeFile).empty());
}

TEST_CASE("Two files with one id are both told, and a fix gives one new ids") {
  MarkedProject game(
      Files{{"assets/copy.png", ""}, {"assets/copy.png.meta", usualGame().at("assets/hero.png.meta")}});
  CHECK(game.problems("assets/hero.png.meta").front() == "META003 " + idOf("hero.png"));
  CHECK(game.problems("assets/copy.png.meta").size() == 3);
  REQUIRE(game.fix("assets/copy.png.meta", "Give assets/copy.png new ids"));
  CHECK(game.problems("assets/hero.png.meta").empty());
  CHECK(game.problems("assets/copy.png.meta").empty());
}

TEST_CASE("A clip without a .meta is offered one") {
  MarkedProject game(Files{{"assets/x.aeanim", "anim length=1 {}"},
                           {"assets/x.aeanim.meta", absent},
                           {"y.aeanim", "anim length=1 {}"}});
  CHECK(game.problems("assets/x.aeanim") == Lines{"missing-meta anim"});
  CHECK(game.problems("y.aeanim").empty());
  REQUIRE(game.fix("assets/x.aeanim", "Create x.aeanim.meta"));
  CHECK(mentions(game.text("assets/x.aeanim.meta"), "importer=\"animclip\""));
  CHECK(game.problems("assets/x.aeanim").empty());
  CHECK(game.problems("assets/x.aeanim.meta").empty());
}

TEST_CASE("A new clip comes with its .meta, and replaces nothing") {
  MarkedProject game(Files{{"assets/old.aeanim.meta", metaText("old")}});
  game.apply(newClip(game.workspace, "/game/assets/new.aeanim").files);
  CHECK(game.problems("assets/new.aeanim").empty());
  CHECK(game.disk.files.contains("/game/assets/new.aeanim.meta"));
  for (const char* refused : {"/game/assets/run.aeanim", "/game/assets/old.aeanim", "/game/assets/new.txt"}) {
    CHECK_FALSE(newClip(game.workspace, refused).refusal.empty());
  }
  CHECK(newClip(game.workspace, "/elsewhere/new.aeanim").files.size() == 1);
}

TEST_CASE("Dropped clips become states with names that are free") {
  MarkedProject game(Files{{"assets/hero_wall_jump.aeanim", "anim length=1 {}"},
                           {"assets/hero_wall_jump.aeanim.meta", absent}});
  const std::string hero = "assets/hero.aectrl";
  CHECK_FALSE(addStatesForClips(game.workspace, game[hero], {"/game/assets/hero.png"}).refusal.empty());
  game.apply(addStatesForClips(game.workspace, game[hero],
                               {"/game/assets/run.aeanim", "/game/assets/hero_wall_jump.aeanim"})
                 .files);
  CHECK(mentions(game.text(hero),
                 withIds("\n  state \"Run 2\" clip=${run.aeanim} {}\n  state \"WallJump\" clip=")));
  CHECK(game.problems(hero) == Lines{"unreachable-state Run 2", "unreachable-state WallJump"});
}

TEST_CASE("Workspace symbols find states, params, events and files, the best first") {
  const MarkedProject game;
  const auto namesFor = [&](std::string_view query) {
    Lines names;
    for (const WorkspaceSymbol& symbol : workspaceSymbols(game.workspace, query)) {
      names.push_back(symbol.name + " in " + symbol.container);
    }
    return names;
  };
  CHECK(namesFor("run") == Lines{"Run in hero.aectrl", "run.aeanim in run.aeanim"});
  CHECK(namesFor("spd") == Lines{"Speed in hero.aectrl"});
  CHECK(namesFor("Land") == Lines{"Land in project.aego"});
}
