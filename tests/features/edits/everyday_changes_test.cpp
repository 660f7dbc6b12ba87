#include "features/display/inlay_hints.hpp"
#include "features/navigation/hover.hpp"
#include "features/refactorings/refactorings.hpp"
#include "support/catch.hpp"
#include "support/changes.hpp"
#include "support/marked_project.hpp"
#include "support/mistakes.hpp"

#include <fmt/format.h>

using namespace aetext;
using namespace aetext::features;
using namespace aetext::testing;

namespace {

/// A lone file with a cursor.
struct AtCursor {
  explicit AtCursor(std::string_view fixture) : marked(wholeFile(fixture)), file(loneFile(marked.text)) {}

  /// The new text, or the refusal.
  std::string after(std::string_view name, const Answer& answer = {}) const {
    const Change change = refactor(workspace, file, marked.cursor(), name, answer);
    return change.isRefused() ? change.refusal : textAfter(file, change);
  }

  Question question(std::string_view name) const {
    return questionOf(workspace, file, marked.cursor(), name).value();
  }

  Lines titles(Asker asker, std::string_view start) const {
    Lines found;
    for (const Action& action : refactorings(workspace, file, marked.cursor(), asker)) {
      if (action.title.starts_with(start)) {
        found.push_back(action.title + (action.deferred ? " (deferred)" : ""));
      }
    }
    return found;
  }

  MemoryDisk disk;
  Workspace workspace{disk};
  Marked marked;
  SourceFile file;
};

constexpr std::string_view sharedRoll = R"(state "Walk" {}
state "Skid" {}
state "Roll" {}
‸transition "Idle" to="Roll" interrupt=true { cond "Press" {} }
transition "Idle" to="Run" { cond "Ground" {} }
transition "Run" to="Roll" duration=0.2 interrupt=true { cond "Press" {} }
transition "Walk" to="Roll" { cond "Press" {} }
transition "Skid" to="Run" { cond "Ground" {} })";

std::string rollWith(std::initializer_list<std::pair<std::string_view, std::string_view>> changes) {
  std::string text = replaceAll(std::string(sharedRoll), "‸", "");
  for (const auto& [from, to] : changes) {
    text = replaceAll(text, from, to);
  }
  return wholeFile(text);
}

std::string scriptThatRuns(std::string_view statements) {
  return fmt::format("script Hero {{\n  func Update() {{\n    a := node.Get<Animator>()\n    {}\n  }}\n}}\n",
                     statements);
}

} // namespace

TEST_CASE("The hover of a shared move lists its states") {
  const AtCursor at(sharedRoll);
  CHECK(mentions(hover(at.workspace, at.file, at.marked.cursor())->markdown,
                 "3 states share this move: **Idle**, **Run** and **Walk**."));
  const AtCursor pair(
      replaceAll(std::string(sharedRoll), R"("Walk" to="Roll")", R"("Run" to="Roll" exitTime=1)"));
  CHECK_FALSE(mentions(hover(pair.workspace, pair.file, pair.marked.cursor())->markdown, "share"));
  CHECK(pair.titles({.hasPickers = true}, "Change").empty());
}

TEST_CASE("A change of a shared move reaches every copy, and each keeps what was not changed") {
  const AtCursor at(sharedRoll);
  CHECK(at.question("changeMove").text == R"(to="Roll" interrupt=true { cond "Press" {} })");
  CHECK(at.after("changeMove", {R"(to="Skid" exitTime=1 { cond "Press" {} })"}) ==
        rollWith({{" interrupt=true", ""},
                  {"to=\"Roll\"", "to=\"Skid\""},
                  {" { cond \"Press", " exitTime=1 { cond \"Press"}}));
  CHECK(at.after("changeMove", {R"(to="Roll" interrupt=true { cond "Press" {} cond "Ground" {} })"}) ==
        rollWith({{"{ cond \"Press\" {} }", "{\n  cond \"Press\" {}\n  cond \"Ground\" {}\n}"}}));
  CHECK(mentions(at.after("changeMove", {R"(to="Rol" { cond "Press" {} })"}), "would bring an error"));
  CHECK(mentions(at.after("changeMove", {R"(to="Roll" {})"}), "could never fire"));
  CHECK(mentions(at.after("changeMove", {R"(to="Roll" {} state "X" {})"}), "Write it as in the file"));
}

TEST_CASE("The other copies of a move can follow the one that was edited") {
  CHECK(AtCursor(sharedRoll).after("matchTiming") ==
        rollWith({{" duration=0.2", ""}, {R"("Walk" to="Roll")", R"("Walk" to="Roll" interrupt=true)"}}));
  const AtCursor edited(replaceAll(std::string(sharedRoll), R"("Idle" to="Roll")", R"("Idle" to="Skid")"));
  CHECK(edited.titles({}, "Give") == Lines{R"(Give this target to the 2 transitions to "Roll" when Press)"});
  CHECK(edited.after("matchMove") == rollWith({{"to=\"Roll\"", "to=\"Skid\""}}));
}

TEST_CASE("A move is added with the rank that it has in its own state, or deleted from all") {
  const AtCursor at(sharedRoll);
  REQUIRE(at.question("addMove").choices.size() == 1);
  CHECK(at.titles({}, "Add this") == Lines{"Add this move to \"Skid\""});
  CHECK(at.after("addMove", {"Skid"}) ==
        rollWith(
            {{"transition \"Skid\"",
              "transition \"Skid\" to=\"Roll\" interrupt=true { cond \"Press\" {} }\ntransition \"Skid\""}}));
  CHECK(at.after("addMove", {"Run"}) == "\"Run\" has this move already.");
  CHECK(at.after("addMove", {"any"}) == "There is no state \"any\".");
  CHECK_FALSE(mentions(at.after("deleteMove"), "to=\"Roll\""));
  CHECK(mentions(at.after("deleteMove"), R"("Skid" to="Run")"));
}

TEST_CASE("A picker stands for all donors, and without one the likeliest are listed") {
  std::string members = "state \"‸Own\" {}\ntransition \"Own\" to=\"Idle\" { cond \"Press\" {} }";
  for (int number = 0; number < 80; ++number) {
    members += fmt::format("\nstate \"S{0}\" {{}}\ntransition \"S{0}\" to=\"Run\" {{ cond \"Ground\" {{}} }}",
                           number);
  }
  members += "\ntransition \"S70\" to=\"Idle\" { cond \"Press\" {} }";
  const AtCursor at(members);
  const std::string title = "Give \"Own\" the same outgoing transitions as ";
  CHECK(at.titles({.hasPickers = true}, "Give") == Lines{title + "another state… (deferred)"});
  CHECK(at.question("takeMoves").choices.size() == 80);
  CHECK(at.titles({}, "Give") == Lines{title + "\"S70\"", title + "\"S0\"", title + "\"S1\""});

  // What is slow to try is not tried for a move of the cursor.
  const AtCursor onMove(replaceAll(replaceAll(members, "‸", ""), "transition \"S3\"", "‸transition \"S3\""));
  const std::string deletion = "Delete all 80 transitions of this move";
  CHECK(onMove.titles({}, "Delete").empty());
  CHECK(onMove.titles({.isWaiting = true}, "Delete") == Lines{deletion});
  CHECK(onMove.titles({.hasPickers = true}, "Delete") == Lines{deletion + " (deferred)"});
}

TEST_CASE("A duplicate has the ways out of its original, and a free name and place") {
  const AtCursor at(R"(state "‸Hit1" clip=CLIP pos=[0, 0] {}
state "Hit2" pos=[0, 110] {}
transition "Hit1" to="Hit1" exitTime=1 { cond "Press" {} }
transition "Idle" to="Hit1" { cond "Press" {} })");
  CHECK(at.question("duplicateState").text == "Hit3");
  CHECK(at.after("duplicateState", {"Kick"}) == wholeFile(R"(state "Hit1" clip=CLIP pos=[0, 0] {}
state "Kick" clip=CLIP pos=[0, 220] {}
state "Hit2" pos=[0, 110] {}
transition "Hit1" to="Hit1" exitTime=1 { cond "Press" {} }
transition "Kick" to="Kick" exitTime=1 { cond "Press" {} }
transition "Idle" to="Hit1" { cond "Press" {} })"));
  CHECK(at.after("duplicateState", {"Run"}) == "There is already a state called \"Run\".");
}

TEST_CASE("A transition moves among those with its source, unless that kills one") {
  const std::string first = "transition \"Idle\" to=\"Run\" { cond \"Press\" {} }\n";
  const std::string other = "transition \"Run\" to=\"Idle\" exitTime=1 {}\n";
  const std::string second = "transition \"Idle\" to=\"Run\" { cond \"Ground\" {} }\n";
  const std::string last = "state \"End\" {}";
  CHECK(AtCursor(first + other + "‸" + second + last).after("reorder", {"up"}) ==
        wholeFile(second + first + other + last));
  CHECK(AtCursor("‸" + first + second + last).after("reorder", {"down"}) == wholeFile(second + first + last));
  CHECK(AtCursor("‸" + first + second + last).titles({}, "Move") ==
        Lines{R"(Move down, after the transition to "Run" when Ground)"});
  CHECK(AtCursor("‸" + first + R"(transition "Idle" to="Run" duration=1 {})").titles({}, "Move").empty());
}

TEST_CASE("A param's default and conds follow its kind") {
  const auto file = [](std::string_view param, std::string_view there, std::string_view back) {
    return fmt::format("param \"P\" {} {{}}\ntransition \"Idle\" to=\"Run\" {{ cond \"P\"{} {{}} }}\n"
                       "transition \"Run\" to=\"Idle\" {{ cond \"P\"{} {{}} }}",
                       param, there, back);
  };
  const AtCursor number("‸" + file("kind=float default=2.5", " op=gt value=0.5", " op=le value=0.5"));
  CHECK(number.after("changeKind", {"int"}) ==
        wholeFile(file("kind=int default=2", " op=gt value=0", " op=le value=0")));
  const std::string asBool = file("kind=bool default=true", "", " op=eq value=false");
  CHECK(number.after("changeKind", {"bool"}) == wholeFile(asBool));
  CHECK(mentions(number.after("changeKind", {"trigger"}), "cannot wait for a trigger to be off"));
  CHECK(AtCursor("‸" + asBool).after("changeKind", {"int"}) ==
        wholeFile(file("kind=int default=1", " op=ne value=0", " op=eq value=0")));
  CHECK(mentions(
      AtCursor("‸" + file("kind=float", " op=gt value=3", " op=lt value=1")).after("changeKind", {"bool"}),
      "more than two cases"));
}

TEST_CASE("The scripts' setters follow a param's kind") {
  const auto [param, kind, before, after] =
      GENERATE(table<std::string, std::string, std::string, std::string>({
          {"Speed", "int", R"(a.SetFloat("Speed", f(x, 2)); a.SetFloat("Speed", 1.5))",
           R"(a.SetInt("Speed", int(f(x, 2))); a.SetInt("Speed", 1))"},
          {"Speed", "bool", R"(a.SetFloat("Speed", x * 2))", R"(a.SetBool("Speed", x * 2 > 1))"},
          {"Speed", "trigger", R"(node.Get<Animator>().SetFloat("Speed", x))",
           R"(if x > 1 { node.Get<Animator>().SetTrigger("Speed") })"},
          {"Attack", "bool", R"(if x { a.SetTrigger("Attack") })", R"(if x { a.SetBool("Attack", true) })"},
          {"Attack", "int", R"(a.ResetTrigger("Attack"))", R"(a.SetInt("Attack", 0))"},
          {"Attack", "float", R"(a.SetBool("Attack", x))",
           R"(if x { a.SetFloat("Attack", 1) } else { a.SetFloat("Attack", 0) })"},
      }));
  MarkedProject game(Files{{"scripts/hero.aes", scriptThatRuns(before)}});
  const std::string name = "assets/hero.aectrl";
  game.apply(refactor(game.workspace, game[name], game.offsetOf(name, param), "changeKind", {kind}).files);
  CHECK(game.text("scripts/hero.aes") == scriptThatRuns(after));
}

TEST_CASE("The tests follow a param's kind") {
  const auto [param, kind, steps, stepsAfter, cond, condAfter] =
      GENERATE(table<std::string, std::string, std::string, std::string, std::string, std::string>({
          {"Speed", "int", R"(set "Speed" value=2.5 {})", R"(set "Speed" value=2 {})", " op=gt value=1.5",
           " op=gt value=1"},
          {"Speed", "bool", R"(set "Speed" value=2 {} set "Speed" value=1 {})",
           R"(set "Speed" value=true {} set "Speed" value=false {})", " op=le value=1", " op=eq value=false"},
          {"Speed", "bool", R"(set "Speed" value=2 {})", R"(set "Speed" value=true {})", " op=gt value=5",
           " op=gt value=5"},
          {"Speed", "trigger", R"(set "Speed" value=2 {} set "Speed" value=0 {})", R"(press "Speed" {})",
           " op=gt value=1", ""},
          {"Attack", "float", R"(press "Attack" {})", R"(set "Attack" value=1 {})", "", " op=ne value=0"},
      }));
  const auto suite = [&param = param](const std::string& run, const std::string& test) {
    return fmt::format(R"(tests version=1 controller="assets/hero.aectrl" {{
  test "a" {{ {} expect "Run" {{}} }}
  never "b" to="Run" {{ cond "{}"{} {{}} }}
}})",
                       run, param, test);
  };
  MarkedProject game(Files{{"hero.aetest", suite(steps, cond)}});
  const std::string name = "assets/hero.aectrl";
  const Change change =
      refactor(game.workspace, game[name], game.offsetOf(name, param), "changeKind", {kind});
  game.apply(change.files);
  CHECK(game.text("hero.aetest") == suite(stepsAfter, condAfter));
  const auto namesTheClaim = [](const std::string& notice) { return mentions(notice, "hero.aetest:3"); };
  CHECK(std::ranges::any_of(change.notices, namesTheClaim) == (cond == condAfter));
}

TEST_CASE("What may or may not set the param is left, and named") {
  const std::string script = scriptThatRuns(
      "other.Get<Animator>().SetFloat(\"Speed\", x)\na.SetFloat(f(), x)\nx = a.GetFloat(\"Speed\")");
  MarkedProject game(Files{{"scripts/hero.aes", script}});
  const std::string name = "assets/hero.aectrl";
  const Change change =
      refactor(game.workspace, game[name], game.offsetOf(name, "Speed"), "changeKind", {"int"});
  CHECK(change.files.size() == 1);
  CHECK(change.notices ==
        Lines{"These may still take \"Speed\" for a float, so check them by hand: hero.aes:4, "
              "hero.aes:6 and hero.aes:5."});
}

TEST_CASE("Scaling a clip scales its times, rates and slopes") {
  constexpr std::string_view clip = R"(!anim length={} fps=10 {{
  frames "A" start={} fps={} {{ sprites=[CLIP] }}
  frames "B"{} {{ sprites=[CLIP] }}
  frames "C" {{ sprites=[CLIP] durations=[{}] }}
  track "" prop="a.b" kind=vec2 {{ key t={} v=[1, 2] tangent=free in=[0, {}] out=[{}, 0] {{}} }}
  event t={} name="E" payload=3 {{}}
}})";
  const AtCursor at(replaceAll(fmt::format(clip, 0.6, 0.1, 6, "", 0.2, 0.6, 3, -6, 0.15), "anim", "an‸im"));
  const std::string longer = wholeFile(fmt::format(clip, 0.9, 0.15, 4, " fps=8", 0.3, 0.9, 2, -4, 0.225));
  CHECK(at.after("scaleByFactor", {"1.5"}) == longer);
  CHECK(at.after("scaleToLength", {".9 s"}) == longer);
  CHECK(at.after("scaleToLength", {"9f"}) == longer);
  for (const char* typed : {"", "-1", "1,5", "1.2.3", "fast"}) {
    CHECK(mentions(at.after("scaleByFactor", {typed}), "Type a number"));
  }
  CHECK(mentions(at.after("scaleToLength", {"0"}), "up to 1000 times"));
}

TEST_CASE("An exitTime is shown in seconds and frames") {
  MarkedProject game(
      Files{{"assets/run.aeanim", "anim length=0.6 fps=60 {}"}, {"assets/hero.aectrl", R"(controller {
  state "Idle" clip=${idle.aeanim} {}
  state "Run" clip=${run.aeanim} speed=2 {}
  state "Bare" {}
  transition "Run" to="Idle" exitTime=0.5 {}
  transition "Idle" to="Bare" exitTime=2 {}
  transition "Bare" to="Run" exitTime=1 {}
  transition "any" to="Run" exitTime=3 {}
})"}});
  const SourceFile& file = game["assets/hero.aectrl"];
  Lines labels;
  for (const InlayHint& hint : exitTimeHints(game.workspace, file, {0, file.text().size()})) {
    labels.push_back(hint.label);
  }
  CHECK(labels == Lines{"= 0.15 s, frame 18", "= 2 s"});
}
