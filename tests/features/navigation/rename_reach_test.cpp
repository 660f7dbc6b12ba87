// How far a rename goes beyond its controller, and when it refuses to go there.

#include "features/edits/moved_tests.hpp"
#include "features/navigation/rename.hpp"
#include "support/catch.hpp"
#include "support/marked_project.hpp"
#include "support/strings.hpp"

#include <fmt/format.h>

using namespace aetext;
using namespace aetext::features;
using namespace aetext::testing;

namespace {

constexpr const char* reachedScript = "scripts/hero.aes";

Change renameRun(MarkedProject& game, std::string_view newName = "Dash") {
  const std::string controller = "assets/hero.aectrl";
  return rename(game.workspace, game[controller], game.offsetOf(controller, "\"Run\"") + 1, newName);
}

/// Checks that renaming the state Run edits the marked spans of that file, in that way, and nothing else
/// there.
void checkRunEdits(const Files& files, const std::string& name, FileEditKind kind) {
  MarkedProject game(files);
  const Change change = renameRun(game);
  REQUIRE(change.refusal.empty());
  std::vector<Span> spans;
  for (const FileEdit& file : change.files) {
    for (std::size_t index = 0; file.path == game.pathOf(name) && index < file.edits.size(); ++index) {
      spans.push_back(file.edits[index].span);
      CHECK(file.kind == kind);
    }
  }
  CHECK(withMarks(game.text(name), spans) == files.at(name));
}

std::string heroScriptWith(const std::string& members) {
  return "script Hero {\n" + members + "\n}\n";
}

constexpr const char* playsRun = R"(func F() { node.Get<Animator>().Play("«Run»") })";

} // namespace

TEST_CASE("A string that equals the old name is offered unless it is known to be something else") {
  const std::string members = GENERATE(
      R"(func now() string { return node.Get<Animator>().State }
         func F() { if now() == "«Run»" {} })",
      R"(func F() { switch helper.Current(node) { case "Idle", "«Run»": } })",
      R"(func pick() string { return "«Run»" })", R"(@export var Start string = "«Run»")",
      R"(func F() { memory.wanted = "«Run»"; steps[0] = "«R\u0075n»" })",
      R"(var moves = []string{"Idle", "«Run»"})", R"(var speeds = map[string]float{"«Run»": 2})",
      R"(func F() { moves = append(moves, "«Run»"); go(Move{Name: "«Run»"}) })",
      R"(func F() { util.Play("«Run»"); node.Get<Legs>().Play("«Run»"); legs().SetTrigger("«Run»") })",
      R"(func F() { if strings.HasPrefix(node.Get<Animator>().State, "«Run»") { go("«Run»" + side) } })",
      R"(func F() { log.Info(describe("«Run»")) })");
  checkRunEdits({{reachedScript, heroScriptWith(members)}}, reachedScript, FileEditKind::Unsure);

  checkRunEdits({{reachedScript, R"(@former("Walk", "Run") script Hero { @export var Arm NodeRef
      func F() { Arm.Child("Run"); if node.Parent().Name() == "Run" { input.Down("Run") } } })"}},
                reachedScript, FileEditKind::Unsure);
}

TEST_CASE("A parameter is not taken for a constant of the same name") {
  const Files files = {{"scripts/names.aes", "const state = \"Gone\""}, {reachedScript, heroScriptWith(R"(
    func go(state string) { node.Get<Animator>().Play(state) }
    func F() { go("«Run»") })")}};
  checkRunEdits(files, reachedScript, FileEditKind::Unsure);
  MarkedProject game(files);
  CHECK(mentions(renameRun(game).notices.at(0), "hero.aes:3"));
}

TEST_CASE("A use is offered where another script may swap its controller") {
  const auto foeWithSwapper = [](const std::string& receiver, const std::string& swapperHere) {
    return Files{
        {"assets/foe.aectrl", R"(controller { state "Idle" {} })"},
        {"scripts/foe.aes", std::string("script Foe { ") + playsRun + " }"},
        {"scripts/swap.aes", "script Swap { func F() { " + receiver + ".Get<Animator>().Controller = c } }"},
        {"scenes/foe.aescene",
         sceneText(nodeText("Foe", animatorText("foe.aectrl") + scriptsText("game.Foe") + swapperHere))}};
  };
  const Files onTheNode = foeWithSwapper("node", scriptsText("game.Swap"));
  checkRunEdits(onTheNode, "scripts/foe.aes", FileEditKind::Unsure);
  CHECK(MarkedProject(onTheNode).problems("scripts/foe.aes").empty());
  checkRunEdits(foeWithSwapper("Target", ""), "scripts/foe.aes", FileEditKind::Unsure);

  MarkedProject elsewhere(foeWithSwapper("node", ""));
  CHECK(renameRun(elsewhere).files.size() == 1);
}

TEST_CASE("A rename follows the rules of aetext.json that apply to its controller") {
  Files files = {{"aetext.json", R"({ "ignore": [
    { "state": "«Run»" }, { "file": "assets/*.aectrl", "state": "«R\u0075n»", "reason": "Run" },
    { "param": "Run" }, { "file": "assets/foe.aectrl", "state": "Run" } ] })"}};
  checkRunEdits(files, "aetext.json", FileEditKind::Change);

  MarkedProject game(files);
  game.apply(renameRun(game, "a\"b").files);
  CHECK(mentions(game.text("aetext.json"), R"({ "state": "a\"b" })"));

  files["assets/foe.aectrl"] = R"(controller { state "Run" {} })";
  checkRunEdits(files, "aetext.json", FileEditKind::Unsure);
  files["aetext.json"] = R"({ "ignore": [{ "file": "assets/hero.aectrl", "state": "«Run»" }] })";
  checkRunEdits(files, "aetext.json", FileEditKind::Change);

  files["aetext.json"] = R"({ "ignore": [{ "file": "scripts/hero.aes", "state": "«Run»" },
                                         { "file": "scripts/names.aes", "state": "Run" }] })";
  files[reachedScript] = heroScriptWith(playsRun);
  files["scripts/names.aes"] = R"(const Name = "Run")";
  checkRunEdits(files, "aetext.json", FileEditKind::Change);
}

TEST_CASE("A closed file that is not UTF-8 is not edited") {
  const std::string script = heroScriptWith(std::string("/* a\xF1o */ ") + playsRun);
  MarkedProject game(Files{{reachedScript, script}});
  const Change refused = renameRun(game);
  CHECK(mentions(refused.refusal, "hero.aes is not UTF-8"));
  CHECK(refused.files.empty());

  // Once it is open, the editor has decoded it.
  const Marked decoded(heroScriptWith(std::string("/* año */ ") + playsRun));
  game.workspace.open(game.pathOf(reachedScript), decoded.text);
  game.workspace.indexAll();
  CHECK(editsIn(renameRun(game), game.pathOf(reachedScript)) ==
        std::vector<TextEdit>{{decoded.span(), "Dash"}});
}

TEST_CASE("Neither a fix nor a move edits a closed file that is not UTF-8") {
  const std::string letter = GENERATE("ñ", "\xF1");
  const bool isUtf8 = letter == "ñ";
  MarkedProject game(Files{
      {"project.aego", fmt::format(R"(project version=1 {{ name="{}" }})", letter)},
      {"assets/run.aeanim", R"(anim length=1 { event t=0 name="Dust" {} })"},
      {"hero.aetest",
       fmt::format(R"(tests version=1 controller="assets/hero.aectrl" {{ test "{}" {{}} }})", letter)}});
  CHECK(game.fix("assets/run.aeanim", "Declare the event") == isUtf8);
  const PathMove moves[] = {{game.pathOf("assets/hero.aectrl"), game.pathOf("assets/knight.aectrl")}};
  CHECK(followMovesInTests(game.workspace, moves).files.size() == (isUtf8 ? 1 : 0));
}

TEST_CASE("A rename is refused while a file has two texts") {
  MarkedProject game(Files{{reachedScript, heroScriptWith(playsRun)}});
  const std::string path = game.pathOf(reachedScript);
  const auto first = game.workspace.open(path, game.text(reachedScript));
  game.workspace.open(path, game.text(reachedScript));
  CHECK(editsIn(renameRun(game), path).size() == 1);
  game.workspace.edit(*first, {0, 0}, "\n");
  CHECK(mentions(renameRun(game).refusal, "hero.aes is open under two paths"));
}

TEST_CASE("A rename tells of scripts that it cannot read") {
  MarkedProject game;
  game.disk.unreadable.insert(game.pathOf(reachedScript));
  game.write(reachedScript, heroScriptWith(""));
  CHECK(mentions(renameRun(game).notices.at(0), reachedScript));
}
