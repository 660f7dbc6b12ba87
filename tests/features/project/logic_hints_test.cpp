// Bugs of behaviour that the engine imports without a word, and what looks like them but is none.

#include "features/navigation/hover.hpp"
#include "support/catch.hpp"
#include "support/marked_project.hpp"

#include <fmt/format.h>

using namespace aetext;
using namespace aetext::testing;

namespace {

constexpr const char* machineFile = "assets/hero.aectrl";

/// A controller with these members after its entry, `Idle`.
Files machineWith(const std::string& members) {
  return {
      {machineFile, "controller version=1 {\nstate \"Idle\" clip=${run.aeanim} {}\n" + members + "\n}\n"}};
}

Files withHeroScript(const std::string& statements, Files files = {}) {
  files["scripts/hero.aes"] =
      "package game\nscript Hero {\nfunc Update(dt float) {\na := node.Get<Animator>()\n" + statements +
      "\n}\n}\n";
  return files;
}

Lines foundAs(MarkedProject& game, const std::string& code, const std::string& file = machineFile) {
  Lines found;
  for (const std::string& line : game.allProblems(file)) {
    if (line.starts_with(code + ' ')) {
      found.push_back(line.substr(code.size() + 1));
    }
  }
  return found;
}

Lines foundAs(const Files& files, const std::string& code, const std::string& file = machineFile) {
  MarkedProject game(files);
  return foundAs(game, code, file);
}

/// Checks that the fix takes the only finding of that code away. Returns the new text.
std::string mendedBy(const Files& files, const std::string& code, const std::string& title) {
  MarkedProject game(files);
  CHECK(foundAs(game, code).size() == 1);
  CHECK(game.fix(machineFile, title));
  CHECK(foundAs(game, code).empty());
  return game.text(machineFile);
}

const std::string punchOnAttack = R"(param "Attack" kind=trigger {}
state "Punch" clip=${idle.aeanim} {}
transition "Idle" to="Punch" { cond "Attack" {} }
)";

/// States `S0`, `S1`… that go to `T0`…`T3` on `P0`…`P3`; but `S0` has `secondOfFirst` in place of its second
/// move.
Files peersOfOneState(int peers, const std::string& secondOfFirst) {
  std::string members;
  for (const std::string move : {"0", "1", "2", "3"}) {
    members += fmt::format("param \"P{0}\" kind=trigger {{}}\nstate \"T{0}\" {{}}\n", move);
  }
  for (int state = 0; state <= peers; ++state) {
    const std::string name = "\"S" + std::to_string(state) + '"';
    members += "state " + name + " {}\n";
    for (const std::string move : {"0", "1", "2", "3"}) {
      const std::string usual =
          fmt::format("transition {0} to=\"T{1}\" {{ cond \"P{1}\" {{}} }}\n", name, move);
      members += state == 0 && move == "1" ? secondOfFirst : usual;
    }
  }
  return machineWith(members);
}

} // namespace

TEST_CASE("a param that no script sets") {
  const std::string setsAttack = "a.SetTrigger(\"Attack\")\n";
  CHECK(foundAs(withHeroScript(setsAttack), "unset-param") == Lines{"Speed"});
  CHECK(foundAs(withHeroScript(R"(a.ResetTrigger("Attack") a.GetFloat("Speed"))"), "unset-param") ==
        Lines{"Speed", "Attack"});
  mendedBy(withHeroScript(setsAttack), "unset-param", "Remove 1 transition");

  for (const char* statement : {R"(a.SetFloat("Speed", 1))", R"(a.SetFloat(name(), 1))", R"(set("Speed"))",
                                R"(other().Get<Animator>().SetFloat("Speed", 1))", "a.SetFloat(\"Spe"}) {
    INFO(statement);
    CHECK(foundAs(withHeroScript(setsAttack + statement), "unset-param").empty());
  }
  const Files outOfSight[] = {{},
                              withHeroScript("", {{"project.aego", "project { native=true }"}}),
                              withHeroScript("", {{"scenes/main.aescene", absent}})};
  for (const Files& files : outOfSight) {
    CHECK(foundAs(files, "unset-param").empty());
  }
  const Files constant = machineWith(R"(param "Able" kind=bool default=true {} state "B" {}
      transition "Idle" to="B" exitTime=1 { cond "Able" {} })");
  CHECK(foundAs(withHeroScript("", constant), "unset-param").empty());
}

TEST_CASE("a param's hover lists the lines that set it") {
  MarkedProject game(withHeroScript("a.GetFloat(\"Speed\")\na.SetFloat(\"Speed\", 1)"));
  const auto hoverOn = [&](std::string_view name) {
    return features::hover(game.workspace, game[machineFile], game.offsetOf(machineFile, name))->markdown;
  };
  CHECK(hoverOn("Speed").find("Set by:\n\n- scripts/hero.aes:6\n\n") != std::string::npos);
  CHECK(hoverOn("Attack").find("No script sets it by name.") != std::string::npos);
}

TEST_CASE("a dead end") {
  mendedBy(machineWith(punchOnAttack), "dead-end", "Add \"Punch\" → \"Idle\"");
  mendedBy(machineWith(punchOnAttack + R"(state "Kick" {}
      transition "Punch" to="Kick" exitTime=1 {} transition "Kick" to="Punch" duration=1 { cond "Attack" {} })"),
           "dead-end", "Let \"Punch\" end in \"Idle\"");

  for (const char* more : {R"(state "Gone" {} transition "Punch" to="Gone" exitTime=1 {})",
                           R"(transition "any" to="Punch" { cond "Attack" {} })",
                           R"(transition "any" to="Idle" { cond "Attack" {} })",
                           R"(transition "Punch" to="Id" exitTime=1 {})", R"(transition "Punch" )"}) {
    INFO(more);
    CHECK(foundAs(machineWith(punchOnAttack + more), "dead-end").empty());
  }
  CHECK(
      foundAs(withHeroScript("if a.IsState(\"Punch\") {}", machineWith(punchOnAttack)), "dead-end").empty());
  const Files intro =
      machineWith(R"(state "Live" clip=${run.aeanim} {} transition "Idle" to="Live" exitTime=1 {})");
  CHECK(foundAs(intro, "dead-end").empty());
}

TEST_CASE("an attack that has a cancel, but no end") {
  const auto leftFrom = [](const std::string& exitTime) {
    return machineWith(punchOnAttack + R"(transition "Punch" to="Idle" exitTime=)" + exitTime +
                       R"( { cond "Attack" {} })");
  };
  mendedBy(leftFrom("0.2"), "dead-end", "Add \"Punch\" → \"Idle\"");
  CHECK(foundAs(leftFrom("1"), "dead-end").empty());
  Files looping = leftFrom("0.2");
  looping["assets/idle.aeanim"] = "anim length=1 loop=loop {}";
  CHECK(foundAs(looping, "dead-end").empty());
}

TEST_CASE("a move that all peers have") {
  CHECK(foundAs(peersOfOneState(4, ""), "missing-move") == Lines{"S0"});
  const std::string text = mendedBy(peersOfOneState(4, ""), "missing-move", "Add \"S0\" → \"T1\"");
  CHECK(text.find(R"("S0" to="T0")") < text.find(R"("S0" to="T1")"));
  CHECK(text.find(R"("S0" to="T1")") < text.find(R"("S0" to="T2")"));

  CHECK(foundAs(peersOfOneState(3, ""), "missing-move").empty());
  for (const char* answer :
       {R"(transition "S0" to="Idle" { cond "P1" {} })", R"(transition "any" to="Idle" { cond "P1" {} })",
        R"(transition "S0" to="T1" { cond "P" {} })"}) {
    INFO(answer);
    CHECK(foundAs(peersOfOneState(4, answer), "missing-move").empty());
  }
}

TEST_CASE("presses that are lost in a state") {
  const auto leaving = [](const std::string& blend, const std::string& timing) {
    return machineWith(
        R"(param "Attack" kind=trigger {} param "Go" kind=bool {} state "Punch" clip=${idle.aeanim} {}
        transition "Idle" to="Punch" )" +
        blend + R"( { cond "Go" {} }
        transition "Punch" to="Idle" )" +
        timing + R"( { cond "Attack" {} }
        transition "Punch" to="Idle" exitTime=1 {})");
  };
  mendedBy(leaving("duration=0.2", ""), "lost-trigger", "Set interrupt=true");
  mendedBy(leaving("duration=0.2", "exitTime=0.1"), "lost-trigger", "Set interrupt=true");
  mendedBy(leaving("", "exitTime=0.99"), "lost-trigger", "Set exitTime=0.5");
  CHECK(foundAs(leaving("duration=0.2", "exitTime=0.2"), "lost-trigger").empty());
  CHECK(foundAs(leaving("", "exitTime=0.98"), "lost-trigger").empty());

  const Files twice = machineWith(R"(param "Attack" kind=trigger {} state "B" {}
      transition "Idle" to="B" duration=0.1 { cond "Attack" {} }
      transition "B" to="Idle" duration=0.1 { cond "Attack" {} })");
  mendedBy(twice, "lost-trigger", "Set interrupt=true on 2 transitions");
}

TEST_CASE("defaults that leave the entry in the first tick") {
  const auto falling = [](const std::string& timing) {
    return machineWith(R"(param "Grounded" kind=bool {} state "Fall" {} transition "Idle" to="Fall" )" +
                       timing + R"( { cond "Grounded" op=eq value=false {} })");
  };
  mendedBy(falling("duration=0.1"), "skipped-state", "Set default=true");
  CHECK(foundAs(falling("exitTime=0.5"), "skipped-state").empty());
}

TEST_CASE("an exitTime in frames") {
  Files files = machineWith(punchOnAttack + R"(transition "Punch" to="Idle" exitTime=12 {})");
  files["assets/idle.aeanim"] = "anim length=1 fps=24 {}";
  mendedBy(files, "late-exit", "Set exitTime=0.5, which is frame 12");
  files["assets/idle.aeanim"] = "anim length=1 loop=loop {}";
  CHECK(foundAs(files, "late-exit").empty());
}

TEST_CASE("a float that no script can give") {
  const auto equalTo = [](const std::string& value) {
    return machineWith(R"(param "Speed" kind=float {} state "B" {}
        transition "Idle" to="B" { cond "Speed" op=eq value=)" +
                       value + " {} }");
  };
  mendedBy(equalTo("0.7"), "inexact-float", "Change to 0.699999988079071");
  CHECK(foundAs(equalTo("0.75"), "inexact-float").empty());
}

TEST_CASE("a clip that nothing refers to") {
  const std::string old = "assets/moves/old.aeanim";
  const Files files{{old, "anim length=1 {}"}};
  CHECK(foundAs(files, "unused-asset", old) == Lines{"anim"});
  CHECK(foundAs(files, "unused-asset", "assets/run.aeanim").empty());
  CHECK(foundAs(Files{{"scenes/main.aescene", absent}}, "unused-asset") == Lines{"controller"});
  for (const char* statement :
       {R"(load("moves/old.aeanim"))", R"(load("assets/moves/" + name))", R"(load("old"))"}) {
    INFO(statement);
    CHECK(foundAs(withHeroScript(statement, files), "unused-asset", old).empty());
  }

  MarkedProject game(files);
  game.write(machineFile, R"(controller { state "Old" clip=${old.aeanim} {} })");
  CHECK(foundAs(game, "unused-asset", old).empty());
  game.write(machineFile, R"(controller { state "Old clip=${old.aeanim} {} })");
  CHECK(foundAs(game, "unused-asset", old).empty());
}

TEST_CASE("a clip that a key of another refers to, as that key is typed") {
  const std::string old = "assets/old.aeanim";
  const std::string run = "assets/run.aeanim";
  MarkedProject game(Files{{old, "anim length=1 {}"}, {run, R"(anim length=1 {
  track "" prop="Deck.next" kind=assetRef {
    key t=0 v=${idle.aeanim} {}
  }
})"}});
  const Offset id = game.offsetOf(run, idOf("idle.aeanim"));
  const auto buffer = game.workspace.open(MarkedProject::pathOf(run), game.text(run));
  CHECK(foundAs(game, "unused-asset", old) == Lines{"anim"});
  game.workspace.edit(*buffer, {id, id + 32}, idOf("old.aeanim"));
  CHECK(foundAs(game, "unused-asset", old).empty());
}

TEST_CASE("a .meta that was left behind") {
  const std::string orphan = "assets/run.aeanim.meta";
  const auto fixesOf = [](MarkedProject& game, const std::string& name) {
    std::vector<features::Action> actions =
        features::codeActions(game.workspace, game[name], {0, game[name].text().size()});
    std::erase_if(actions,
                  [](const features::Action& action) { return !action.title.starts_with("Reattach"); });
    return actions;
  };
  MarkedProject game;
  game.write("assets/run.aeanim", absent);
  CHECK(foundAs(game, "unused-asset", orphan).size() == 1);
  CHECK(fixesOf(game, orphan).empty());

  const std::string moved = GENERATE("assets/jog.aeanim", "assets/moves/run.aeanim");
  game.write(moved, "anim length=1 {}");
  for (const std::string& name : {orphan, moved}) {
    const std::vector<features::Action> actions = fixesOf(game, name);
    REQUIRE(actions.size() == 1);
    const std::vector<features::FileEdit>& edits = actions.front().change.files;
    REQUIRE(edits.size() == 2);
    CHECK(edits[0].path == game.pathOf(moved + ".meta"));
    CHECK(edits[0].edits.front().text == game.text(orphan));
    CHECK(edits[1].path == game.pathOf(orphan));
    CHECK(edits[1].kind == features::FileEditKind::Delete);
  }

  game.write(moved == "assets/jog.aeanim" ? "assets/dash.aeanim" : "assets/old/run.aeanim",
             "anim length=1 {}");
  CHECK(fixesOf(game, orphan).empty());
}
