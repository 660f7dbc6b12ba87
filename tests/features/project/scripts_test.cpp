#include "features/navigation/hover.hpp"
#include "features/navigation/navigation.hpp"
#include "features/navigation/rename.hpp"
#include "support/catch.hpp"
#include "support/marked_document.hpp"
#include "support/marked_project.hpp"

using namespace aetext;
using namespace aetext::features;
using namespace aetext::testing;

namespace {

constexpr const char* heroScript = "scripts/hero.aes";
constexpr const char* heroController = "assets/hero.aectrl";

Files heroDoing(const std::string& statements, const std::string& members = "") {
  return {{heroScript, "package game\nimport \"aego/input\"\nscript Hero {\n  func Update(dt float) {\n    a "
                       ":= node.Get<Animator>()\n    " +
                           statements + "\n  }\n  " + members + "\n}\n"}};
}

Change renameInHero(MarkedProject& game, const std::string& name, std::string_view newName = "New") {
  return rename(game.workspace, game[heroController], game.offsetOf(heroController, '"' + name + '"') + 1,
                newName);
}

/// Checks that a rename gives edits of that kind at the script's marked spans, and no others in it.
void checkScriptEdits(const Files& files, const std::string& name, FileEditKind kind) {
  MarkedProject game(files);
  std::vector<Span> spans;
  for (const FileEdit& file : renameInHero(game, name).files) {
    for (std::size_t index = 0; file.path.ends_with(heroScript) && index < file.edits.size(); ++index) {
      spans.push_back(file.edits[index].span);
      CHECK(file.kind == kind);
    }
  }
  CHECK(withMarks(game.text(heroScript), spans) == files.at(heroScript));
}

Files withFoe(Files files, const std::string& foeMembers) {
  files["assets/foe.aectrl"] = R"(controller { param "Attack" kind=trigger {} state "Run" {} })";
  files["scenes/foe.aescene"] = sceneText(nodeText("Foe", animatorText("foe.aectrl") + foeMembers));
  return files;
}

} // namespace

TEST_CASE("A rename reaches each sure use of a param") {
  checkScriptEdits(
      heroDoing(R"(a.SetTrigger("«Attack»"); node.Get<Animator>().ResetTrigger(/* ") */ "«Att\u0061ck»")
    b := a
    self := node
    var c ComponentRef<Animator> = self.Get<animation.Animator>()
    if b != nil && c.GetBool("«Attack»") { kept.SetTrigger(
      "«Attack»") }
    log.Info(Vec2{1, 2}, anim.ParamIndex(a.Controller, "«Attack»")))",
                "var kept ComponentRef<Animator>\nfunc Ready() { kept = node.Get<Animator>() }"),
      "Attack", FileEditKind::Change);
}

TEST_CASE("A rename reaches each sure use of a state") {
  checkScriptEdits(heroDoing(R"(a.Play("«Run»"); a.CrossFade("«Run»", 0.1)
    if a.IsState("«Run»") || a.State != "«Run»" && "«Run»" == a.StateName(1) {}
    now := a.State
    if now == "«Run»" {}
    switch a.State {
    case "Idle", "«Run»":
      switch node.Name() { case "Run": }
    case "«Run»":
    })"),
                   "Run", FileEditKind::Change);
}

TEST_CASE("A rename leaves look-alikes alone") {
  const Files files = heroDoing(R"aes(// a.SetTrigger("Attack")
    /* a.Play("Run") */
    if input.Pressed("Attack") { log.Info("a.SetTrigger(\"Attack\")") }
    node.Get<MaterialOverride>().SetFloat("Attack", 1)
    node.Get<AnimationPlayer>().Play("Run")
    audio.Play("Run")
    id := anim.EventID("Attack")
    if anim.EventName(id) == "Run" || a.State == "Run" + "Fast" {}
    a.SetTrigger("AttackTwice"); a.SetTrigger("Run"); a.Play("Attack")
    { a := node.Get<PostProcess>(); a.SetBool("Attack", true) }
    paint.SetInt("Attack", 1))aes",
                                "var paint ComponentRef<MaterialOverride>");
  checkScriptEdits(files, "Attack", FileEditKind::Change);
  checkScriptEdits(files, "Run", FileEditKind::Change);
}

TEST_CASE("A script of another controller is left alone") {
  checkScriptEdits(
      withFoe({{heroScript, R"(script Foe { func F() { node.Get<Animator>().SetTrigger("Attack") } }
    script Hero { func F() { node.Get<Animator>().SetTrigger("«Attack»") } })"}},
              scriptsText("game.Foe")),
      "Attack", FileEditKind::Change);
}

TEST_CASE("A script is known by its module, its folders and its former names") {
  const std::string name = GENERATE("my.game.ai.fox.Brain", "my.game.ai.fox.Mind");
  MarkedProject game(
      Files{{"project.aego", R"(project { module="my/game" })"},
            {"scripts/ai/fox/x.aes",
             R"(@former("Mind") script Brain { func F() { node.Get<Animator>().Play("Gone") } })"},
            {"scenes/main.aescene", sceneText(nodeText("Fox", animatorText() + scriptsText(name)))}});
  CHECK(game.problems("scripts/ai/fox/x.aes") == Lines{"unknown-name Gone"});
}

TEST_CASE("A use that may not be ours must be confirmed") {
  const auto checkUnsure = [](const Files& files) {
    checkScriptEdits(files, "Attack", FileEditKind::Unsure);
    CHECK(MarkedProject(files).problems(heroScript).empty());
  };
  const std::string use = R"(.SetBool("«Attack»", true))";
  checkUnsure(heroDoing("Target.Get<Animator>()" + use, "@export var Target NodeRef"));
  checkUnsure(heroDoing("node.Parent().Get<Animator>()" + use));
  checkUnsure(heroDoing("Other" + use + "\nOther = a", "@export var Other ComponentRef<Animator>"));
  checkUnsure(heroDoing("a" + use + "\na = node.Child(\"Arm\").Get<Animator>()"));
  checkUnsure(heroDoing("a.Controller = other\na" + use));
  checkUnsure(heroDoing("all[0]" + use));
  checkUnsure(heroDoing("", "func hit(a ComponentRef<Animator>) { a" + use + " }"));
  checkUnsure(heroDoing("a.SetTrigger(Name)", "}\nconst Name = \"«Attack»\"\nscript Other {"));
  checkUnsure(withFoe(heroDoing(R"(a.SetTrigger("«Attack»"))"), scriptsText("game.Hero")));
  checkUnsure({{heroScript, "script Nowhere { func F() { node.Get<Animator>()" + use + " } }"}});
}

TEST_CASE("A rename tells of names that a script computes") {
  MarkedProject game(heroDoing("a.SetTrigger(\"Att\" + suffix)"));
  CHECK(mentions(renameInHero(game, "Attack").notices.at(0), "hero.aes:6"));
  CHECK(renameInHero(game, "Run").notices.empty());
}

TEST_CASE("A rename in a native project tells of its Go code") {
  MarkedProject game(Files{{"project.aego", "project version=1 { native=true }"}});
  for (const char* name : {"Attack", "Run"}) {
    CHECK(mentions(renameInHero(game, name).notices.at(0), "Go code"));
  }
}

TEST_CASE("References, definition, hover and rename work from inside a script's string") {
  MarkedProject game(heroDoing(R"(a.SetFloat("Sp‸eed", 1))"));
  const Offset cursor = game.marks(heroScript).cursor();
  CHECK(game.describe(references(game.workspace, game[heroScript], cursor, Declarations::Include)) ==
        Lines{"hero.aes Speed", "hero.aectrl Speed", "hero.aectrl Speed"});
  const auto jumps = definitions(game.workspace, game[heroScript], cursor);
  REQUIRE(jumps.size() == 1);
  CHECK(jumps[0].selection.start == game.offsetOf(heroController, "Speed"));
  CHECK(mentions(hover(game.workspace, game[heroScript], cursor).value().markdown, "float"));

  CHECK_FALSE(rename(game.workspace, game[heroScript], cursor, "Attack").refusal.empty());
  CHECK_FALSE(prepareRename(game.workspace, game[heroScript], 0).refusal.empty());
  game.apply(rename(game.workspace, game[heroScript], cursor, "Top \"Speed\"").files);
  CHECK(mentions(game.text(heroScript), R"(a.SetFloat("Top \"Speed\"", 1))"));
  CHECK(game.problems(heroScript).empty());
  CHECK(game.problems(heroController) == Lines{"unset-param Attack"});
}

TEST_CASE("A rename is refused if a script has changed behind the index's back") {
  MarkedProject game(heroDoing(R"(a.Play("Run"))"));
  game.disk.files["/game/scripts/hero.aes"].insert(0, "\n");
  const Change renaming = renameInHero(game, "Run");
  CHECK(mentions(renaming.refusal, "hero.aes"));
  CHECK(renaming.files.empty());
}

TEST_CASE("Names complete inside a script's strings") {
  CHECK(MarkedProject(heroDoing(R"(a.SetTrigger("‸"))")).labels(heroScript) == Lines{"Attack", "Speed"});
  CHECK(MarkedProject(heroDoing(R"(if a.State == "R‸" {})")).labels(heroScript) == Lines{"Run"});
  CHECK(MarkedProject(heroDoing(R"(anim.EventID("L‸"))")).labels(heroScript) == Lines{"Land"});
  CHECK(MarkedProject(heroDoing(R"(input.Pressed("Ju‸"))")).labels(heroScript) == Lines{"Jump"});
  CHECK(MarkedProject(heroDoing(R"(log.Info("‸"))")).labels(heroScript).empty());
  for (const char* typed : {"a.Play(\"R‸)", "a.Play(\"R‸oll\")"}) {
    CHECK(MarkedProject(heroDoing(typed)).completed(heroScript, "Run") ==
          heroDoing("a.Play(\"Run\")").at(heroScript));
  }
}

TEST_CASE("A sure use must name what the controller has, with a setter of its kind") {
  MarkedProject game(
      heroDoing(R"(a.SetFloat("Sped", 1); a.Play("Swim"); a.SetBool("Speed", true); a.SetInt("Ammo", 1)
    if a.State == "" {}
    a.Play("Half)"));
  CHECK(game.problems(heroScript) ==
        Lines{"unknown-name Sped", "unknown-name Swim", "wrong-type Speed", "unknown-name Ammo"});
  REQUIRE(game.fix(heroScript, "Change to \"Speed\""));
  REQUIRE(game.fix(heroScript, "Add the state \"Swim\""));
  REQUIRE(game.fix(heroScript, "Add the param \"Ammo\""));
  CHECK(game.problems(heroScript) == Lines{"wrong-type Speed"});
  game.write(heroController, "controller { state \"Idle\" ");
  CHECK(game.problems(heroScript) == Lines{"unchecked Speed"});
}

TEST_CASE("Sure uses clear the hints on states and params that only scripts use") {
  const auto hintsWith = [](const std::string& statements) {
    Files files = heroDoing(statements);
    files[heroController] =
        R"(controller { param "Aim" kind=float {} state "Idle" {} state "Hurt" {} state "Dead" {}
      transition "Hurt" to="Dead" duration=1 {} })";
    return MarkedProject(files).problems(heroController);
  };
  const Lines all = {"unused-param Aim", "unreachable-state Hurt", "unreachable-state Dead"};
  CHECK(hintsWith(R"(a.SetFloat("Aim", 1); a.IsState("Hurt"))") == all);
  CHECK(hintsWith(R"(b := node.Parent().Get<Animator>(); b.GetFloat("Aim"); b.Play("Hurt"))") == all);
  CHECK(hintsWith(R"(a.GetFloat("Aim"); a.Play("Dead"))") == Lines{"unreachable-state Hurt"});
  CHECK(hintsWith(R"(a.CrossFade("Hurt", 1))") == Lines{"unused-param Aim"});
}
