// What the project knows of its scripts and of project.aego, and the checks that follow from it.

#include "features/navigation/rename.hpp"
#include "project/project.hpp"
#include "support/catch.hpp"
#include "support/marked_project.hpp"
#include "support/strings.hpp"

using namespace aetext;
using namespace aetext::features;
using namespace aetext::testing;

namespace {

constexpr const char* factsScript = "scripts/hero.aes";

const project::Project& projectIn(MarkedProject& game) {
  return *game.workspace.projectOf(game["project.aego"]);
}

Lines declaredNamesIn(const std::string& sections, project::NameKind kind) {
  MarkedProject game(Files{{"project.aego", "project { " + sections + " }"}});
  Lines names;
  for (const project::NamedSpan& declared : projectIn(game).namesOf(kind)) {
    const std::string written = game.text("project.aego").substr(declared.span.start, declared.span.size());
    names.push_back(declared.span.empty() ? "built-in " + declared.name : written);
  }
  return names;
}

/// A hero with that script, whose child Claw has a controller of its own.
Files heroWithClaw(const std::string& members, const std::string& fields = "") {
  const std::string script = R"(component "engine.Script" { script "game.Hero" { )" + fields + " } }";
  const std::string claw = nodeText("Arm", nodeText("Claw", animatorText("claw.aectrl")));
  return {{factsScript, "script Hero {\n" + members + "\n}"},
          {"assets/claw.aectrl", R"(controller { param "Grip" kind=bool {} state "Open" {} })"},
          {"prefabs/hero.aeprefab", sceneText(nodeText("Hero", animatorText() + script + claw), "prefab")},
          {"scenes/main.aescene", sceneText(R"(node "i" prefab=${hero.aeprefab} {})")}};
}

Lines scriptProblems(const Files& files) {
  return MarkedProject(files).problems(factsScript);
}

std::string settingGripOf(const std::string& receiver) {
  return "func F() { a := " + receiver + "\n a.SetBool(\"Grip\", true); a.SetBool(\"Girp\", true) }";
}

} // namespace

TEST_CASE("A script's fields are known with their types, defaults, former names and comments") {
  const std::string lineEnd = GENERATE("\n", "\r\n");
  std::string text;
  for (const char* line :
       {"enum Mood { Calm; Angry }", "// Not ours.", "", "// Thinks.", "@hide @former(\"Mind\")",
        "script Brain {", "  // How fast", "  //it runs.", "  @export(min=0, unit=\"m/s\")",
        "  @former(\"Pace\", \"Rate\")", "  var Speed float = -2.5 // Not above.",
        "  @export var Aim Vec2 = Vec2{X: 1, Y: 0}; var timer float", "  @export var Start Mood = Mood.Calm",
        "  @export var Side world.Side", "  func F() { var local int = 1; timer += Speed }", "}"}) {
    text += line + lineEnd;
  }
  MarkedProject game(
      Files{{"scripts/ai/fox.aes", text}, {"scripts/world/a.aes", "enum Side {\nLeft\nRight\n}"}});
  const project::ScriptTable& table = projectIn(game).scriptTable();
  const project::KnownScript* script = table.find("game.ai.Mind");
  REQUIRE(script != nullptr);
  CHECK(script->fullName == "game.ai.Brain");
  CHECK(table.find("Brain") == nullptr);
  CHECK(table.isComplete());
  const project::ScriptDeclaration& brain = *script->declaration;
  CHECK(brain.comment == "Thinks.");
  CHECK(brain.hidden);

  Lines fields;
  for (const project::ScriptField& field : brain.fields) {
    fields.push_back((field.exported ? "+" : "-") + text.substr(field.span.start, field.span.size()) + '|' +
                     field.type + '|' + field.defaultText + '|' + field.comment);
  }
  CHECK(fields == Lines{"+Speed|float|-2.5|How fast\nit runs.", "+Aim|Vec2|Vec2{X: 1, Y: 0}|",
                        "-timer|float||", "+Start|Mood|Mood.Calm|", "+Side|world.Side||"});
  CHECK(brain.findField("Rate") == &brain.fields[0]);
  CHECK(brain.fields[0].uses.size() == 1);
  CHECK(table.enumOf(*script, brain.fields[0]) == nullptr);
  CHECK(table.enumOf(*script, brain.fields[3])->members == Lines{"Calm", "Angry"});
  CHECK(table.enumOf(*script, brain.fields[4])->members == Lines{"Left", "Right"});
}

TEST_CASE("A half-typed declaration does not hide the next") {
  const std::string typed = GENERATE("@export(min=", "@export var", "var A Vec2 = Vec2{1,", "var B =", "@");
  const project::ScriptFacts facts =
      project::readScript("script S {\n" + typed + "\n@export var Next int\n}");
  REQUIRE(facts.scripts.at(0).findField("Next") != nullptr);
  CHECK(facts.scripts[0].findField("Next")->exported);
}

TEST_CASE("The project's names are those that it declares, or else the engine's") {
  using project::NameKind;
  const std::string input = R"(input version=2 { action { name=Old name=Fire } action { name="Aim" }
    context { name=Play actions=[Fire] } } input version=2 { action { name=Ignored } })";
  CHECK(declaredNamesIn(input, NameKind::Action) == Lines{"Fire", "Aim"});
  CHECK(declaredNamesIn(input, NameKind::Context) == Lines{"Play"});
  CHECK(declaredNamesIn("input { axes { walk { negative=A positive=D } } }", NameKind::Action) ==
        Lines{"walk"});
  CHECK(declaredNamesIn("input { axes {} }", NameKind::Context) == Lines{"built-in Default"});
  CHECK(declaredNamesIn("", NameKind::Action).at(1) == "built-in Jump");
  CHECK(declaredNamesIn(R"(physics { layers=[World, "", "Foes"] })", NameKind::Layer) ==
        Lines{"World", "Foes"});
  CHECK(declaredNamesIn("physics { layers=[] }", NameKind::Layer) == Lines{"built-in Default"});
  CHECK(declaredNamesIn(R"(animation { event "Land" {} })", NameKind::Event) ==
        Lines{"Land", "built-in Footstep", "built-in Hit"});
}

TEST_CASE("Of a field that a section of project.aego repeats, the last counts") {
  const syntax::Tree tree(R"(project { render2d { pixelsPerUnit=8 pixelsPerUnit=16 }
    input { axes { walk { negative=Q negative=A positive=D } } } })");
  const project::SettingsFacts settings = project::readSettings(tree.root());
  CHECK(settings.pixelsPerUnit == 16);
  CHECK(settings.actions.at(0).bindings == Lines{"Key.A/Key.D"});
}

TEST_CASE("A script must name events, actions, contexts and layers that the project has") {
  Files files = {{factsScript, R"(script Hero { func F() {
    anim.EventID("Land"); anim.EventID("Footstep"); anim.EventID("Lnad")
    if anim.EventName(id) == "Swim" || anim.EventName(id) == "" {}
    input.Pressed("Jump"); input.HeldP(1, "Jmup"); input.Pressed(input.KeySpace); input.Held("ToggleSettings")
    input.PushContext("Default"); input.SetContext("Menu"); physics.LayerMask("Default"); physics.Layer("Foes")
    { input := other; input.Pressed("Mine") } } })"}};
  files["assets/run.aeanim"] = R"(anim length=1 { event t=0 name="Land" {} event t=0 name="Footstep" {} })";
  MarkedProject game(files);
  CHECK(game.problems(factsScript) == Lines{"unknown-name Lnad", "unknown-name Swim", "unknown-name Jmup",
                                            "unknown-name Menu", "unknown-name Foes"});
  REQUIRE(game.fix(factsScript, "Change to \"Jump\""));
  CHECK(mentions(game.text(factsScript), "HeldP(1, \"Jump\")"));
  game.write("project.aego", "project { animation { ");
  CHECK(game.problems(factsScript) == Lines{"unchecked Land"});

  // Go code can provide actions, so only a near miss is a mistake.
  files = {{"project.aego", "project { native=true }"},
           {factsScript, R"(script Hero { func F() { input.Held("Kick"); input.Held("Jmup") } })"}};
  CHECK(scriptProblems(files) == Lines{"unknown-name Jmup"});
}

TEST_CASE("The Animator of a node that a script reaches by names is sure") {
  const std::string receiver = GENERATE(R"(node.Child("Arm").Child("Claw"))", R"(node.Find("Arm/Claw"))",
                                        R"(node.Child("Arm").Parent().Find("./Arm").Child("Claw"))", "claw");
  const std::string kept = "var claw NodeRef\nfunc Ready() { claw = node.Find(\"Arm/Claw\") }\n";
  CHECK(scriptProblems(heroWithClaw(kept + settingGripOf(receiver + ".Get<Animator>()"))) ==
        Lines{"unknown-name Girp"});
}

TEST_CASE("The Animator of an exported node is sure") {
  const std::string exported = "@export @former(\"Old\") var Grabber NodeRef\n";
  const std::string members = exported + settingGripOf("Grabber.Get<Animator>()");
  CHECK(scriptProblems(heroWithClaw(members, R"(Grabber=node("Claw"))")) == Lines{"unknown-name Girp"});
  CHECK(scriptProblems(heroWithClaw(members, R"(Old=node("Claw"))")) == Lines{"unknown-name Girp"});
  CHECK(scriptProblems(heroWithClaw("@export var Grabber ComponentRef<Animator>\n" + settingGripOf("Grabber"),
                                    R"(Grabber=node("Claw"))")) == Lines{"unknown-name Girp"});

  // By an id of the prefab's, or one that the scene gives to the prefab's node.
  for (const std::string id : {"Claw", "inner"}) {
    Files files = heroWithClaw(members);
    files["scenes/main.aescene"] =
        sceneText(R"(node "i" prefab=${hero.aeprefab} { id "Claw" node=node("inner") {}
      override "Hero" prop="script/game.Hero.Grabber" value=node(")" +
                  id + "\") {} }");
    CHECK(scriptProblems(files) == Lines{"unknown-name Girp"});
  }
}

TEST_CASE("A node that the scenes do not show for sure raises nothing") {
  const std::string members = "@export var Grabber NodeRef\n" + settingGripOf("Grabber.Get<Animator>()");
  CHECK(scriptProblems(heroWithClaw(members)).empty());
  CHECK(scriptProblems(heroWithClaw(members, R"(Grabber=node("elsewhere"))")).empty());
  CHECK(
      scriptProblems(heroWithClaw(members + "\nfunc G(n NodeRef) { Grabber = n }", R"(Grabber=node("Claw"))"))
          .empty());
  Files files = heroWithClaw(members, R"(Grabber=node("Claw"))");
  files["scripts/other.aes"] = "script Other { func F() { hero.Grabber = node } }";
  CHECK(scriptProblems(files).empty());
  for (const std::string receiver : {"node.Child(\"Spawned\")", "node.Child(name)", "node.Parent()"}) {
    CHECK(scriptProblems(heroWithClaw(settingGripOf(receiver + ".Get<Animator>()"))).empty());
  }
  const std::string claw = R"(node.Find("Arm/Claw").Get<Animator>())";
  CHECK(
      scriptProblems(heroWithClaw(settingGripOf(claw) + "func G() { " + claw + ".Controller = c }")).empty());
}

TEST_CASE("A name must be in at least one of a script's controllers") {
  Files files = heroWithClaw(R"(func F() { a := node.Get<Animator>()
    a.SetBool("Grip", true); a.SetFloat("Speed", 1); a.Play("Open"); a.SetBool("Nope", true); a.SetInt("Grip", 1) })");
  files["scenes/main.aescene"] = sceneText(R"(node "i" prefab=${hero.aeprefab} {
    override "Hero" prop="animation.Animator.controller" value=${claw.aectrl} {} })");
  MarkedProject game(files);
  CHECK(game.problems(factsScript) == Lines{"unknown-name Nope", "wrong-type Grip"});
  CHECK(
      mentions(diagnose(game.workspace, game.pathOf(factsScript)).at(0).message, " have no param \"Nope\""));
}

TEST_CASE("A state's rename reaches a child's Animator, and offers a scene's value for a field") {
  const std::string members = R"(@export var Start string
    func F() { node.Find("Arm/Claw").Get<Animator>().Play("Open") })";
  MarkedProject game(heroWithClaw(members, R"(Start="Open" Other="Opened")"));
  const std::string controller = "assets/claw.aectrl";
  Lines edited;
  for (const FileEdit& file :
       rename(game.workspace, game[controller], game.offsetOf(controller, "Open"), "Wide").files) {
    edited.push_back(game.describe({{file.path, file.edits.at(0).span}}).front() +
                     (file.kind == FileEditKind::Unsure ? "?" : ""));
    CHECK(file.edits.size() == 1);
  }
  CHECK(edited == Lines{"claw.aectrl Open", "hero.aeprefab Open?", "hero.aes Open"});
}
