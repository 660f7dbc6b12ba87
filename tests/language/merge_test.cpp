#include "language/document.hpp"
#include "language/merge/merge.hpp"
#include "support/catch.hpp"
#include "support/strings.hpp"

#include <fmt/format.h>

namespace aetext::language {
namespace {

using Replacements = std::vector<std::pair<std::string, std::string>>;

std::string withReplaced(std::string text, const Replacements& replacements) {
  for (const auto& [old, replacement] : replacements) {
    REQUIRE(testing::mentions(text, old));
    text = testing::replaceAll(text, old, replacement);
  }
  return text;
}

Merged mergeEdits(const std::string& base, const Replacements& ours, const Replacements& theirs) {
  return merge(base, withReplaced(base, ours), withReplaced(base, theirs));
}

std::string cleanText(const Merged& merged) {
  CHECK(merged.refusal.empty());
  CHECK(merged.conflicts.empty());
  return merged.text;
}

/// The lines between the markers, as `<ours|theirs>`, without their indents.
std::string conflictsIn(const Merged& merged, std::string_view reason) {
  REQUIRE(!merged.conflicts.empty());
  INFO(merged.conflicts.front().reason);
  CHECK(testing::mentions(merged.conflicts.front().reason, reason));
  const Text text(merged.text);
  CHECK(text.slice(text.lineSpan(static_cast<std::uint32_t>(merged.conflicts.front().line - 1))) ==
        "<<<<<<< ours");
  std::string found;
  bool isInside = false;
  for (std::uint32_t line = 0; line < text.lineCount(); ++line) {
    const std::string_view words =
        text.slice(text.lineSpan(line)).substr(text.indentAt(text.lineSpan(line).start).size());
    isInside = isInside || words == "<<<<<<< ours";
    const bool isMarker = words.find_first_of("<>") == 0;
    found += !isInside ? "" : words == "=======" ? "|" : isMarker ? words.substr(0, 1) : words;
    isInside = isInside && words != ">>>>>>> theirs";
  }
  return found;
}

const std::string mergedMachine = R"(controller version=1 {
  entry="Idle"
  param "Speed" kind=float {}
  state "Idle" pos=[0, 0] {}
  state "Run" speed=1.5 pos=[220, 0] {}
  state "Roll" pos=[440, 0] {}
  transition "Idle" to="Run" duration=0.1 {
    cond "Speed" op=eq value=1 {}
  }
  transition "Idle" to="Roll" {
    cond "Speed" op=eq value=2 {}
  }
  transition "Run" to="Idle" exitTime=1 {}
}
)";
const std::string toRun =
    "  transition \"Idle\" to=\"Run\" duration=0.1 {\n    cond \"Speed\" op=eq value=1 {}\n  }\n";
const std::string toRoll = "  transition \"Idle\" to=\"Roll\" {\n    cond \"Speed\" op=eq value=2 {}\n  }\n";

Replacements::value_type appending(std::string_view member) {
  return {"\n}\n", fmt::format("\n  {}\n}}\n", member)};
}

/// The edits touch different text, so making both gives the merge.
void checkBothApply(const std::string& base, const Replacements& ours, const Replacements& theirs) {
  CHECK(cleanText(mergeEdits(base, ours, theirs)) == withReplaced(withReplaced(base, ours), theirs));
}

/// Each letter is a node, and brackets hold its children.
std::string sceneOfLetters(std::string_view letters) {
  std::string text = "scene {\n";
  std::string indent = "  ";
  for (std::size_t at = 0; at < letters.size(); ++at) {
    if (letters[at] == '(') {
      indent += "  ";
    } else if (letters[at] == ')') {
      indent.resize(indent.size() - 2);
      text.append(indent).append("}\n");
    } else {
      text += fmt::format("{}node \"{:032x}\" name=\"{}\" {}\n", indent, static_cast<int>(letters[at]),
                          letters[at], letters.substr(at + 1).starts_with('(') ? "{" : "{}");
    }
  }
  return text + "}\n";
}

Merged mergeLetters(std::string_view base, std::string_view ours, std::string_view theirs) {
  return merge(sceneOfLetters(base), sceneOfLetters(ours), sceneOfLetters(theirs));
}

} // namespace

TEST_CASE("a merge goes attribute by attribute, and by what values mean") {
  checkBothApply(mergedMachine, {{"speed=1.5", "speed=2"}}, {{"[220, 0]", "[220, 9] loop=once"}});
  checkBothApply(mergedMachine, {{"value=2", "value=3"}},
                 {{" duration=0.1", ""}, {"  entry=\"Idle\"\n", ""}});
  const std::string faster = withReplaced(mergedMachine, {{"exitTime=1", "exitTime=2"}});
  CHECK(cleanText(mergeEdits(mergedMachine, {{"exitTime=1", "exitTime=1.0"}},
                             {{"exitTime=1", "exitTime=2"}})) == faster);
  CHECK(cleanText(mergeEdits(mergedMachine, {{"exitTime=1", "exitTime=2"}},
                             {{"exitTime=1", "exitTime=2.0"}})) == faster);
  CHECK(cleanText(mergeEdits(mergedMachine, {{"[0, 0]", "[1, 1]"}}, {{"[0, 0]", "[2, 2]"}})) ==
        withReplaced(mergedMachine, {{"[0, 0]", "[1, 1]"}}));
  CHECK(conflictsIn(mergeEdits(mergedMachine, {{"value=1", "value=4"}}, {{"value=1", "value=5"}}),
                    "4 in ours") == R"(<cond "Speed" op=eq value=4 {}|cond "Speed" op=eq value=5 {}>)");
  CHECK(!merge("a { b=9007199254740992 }", "a { b=9007199254740993 }", "a { b=1 }").conflicts.empty());
}

TEST_CASE("what one side adds under an old name arrives under the new") {
  const Replacements addition = {
      appending(R"(transition "Roll" to="Run" { cond "Speed" op=gt value=1 {} })")};
  const Replacements renames = GENERATE(Replacements{{"Roll", "Dodge"}, {"Speed", "Pace"}},
                                        Replacements{{"Roll", "Other"}, {"Run", "Roll"}},
                                        Replacements{{"Roll", "Other"}, {"Run", "Roll"}, {"Other", "Run"}});
  const std::string expected = withReplaced(withReplaced(mergedMachine, addition), renames);
  CHECK(cleanText(mergeEdits(mergedMachine, renames, addition)) == expected);
  CHECK(cleanText(mergeEdits(mergedMachine, addition, renames)) == expected);
}

TEST_CASE("a state with its clip and its place is renamed, whatever else has changed") {
  const std::string base =
      withReplaced(mergedMachine, {{"pos=[440", fmt::format("clip=asset(\"{:032}\") pos=[440", 1)}});
  const Replacements rename = {{"Roll", "Dodge"}, {"440", "500"}, {"value=2", "value=3"}};
  const Replacements addition = {appending(R"(transition "Roll" to="Run" exitTime=1 {})")};
  CHECK(cleanText(mergeEdits(base, rename, addition)) == withReplaced(withReplaced(base, addition), rename));
}

TEST_CASE("a state that is replaced is not taken for renamed") {
  const Merged merged = mergeEdits(mergedMachine, {{toRoll, ""}, {R"("Roll" pos)", R"("Swim" pos)"}},
                                   {appending(R"(transition "Run" to="Roll" exitTime=0.5 {})")});
  CHECK(conflictsIn(merged, R"(Ours deleted state "Roll", which theirs now uses)") ==
        R"(<|state "Roll" pos=[440, 0] {}>)"
        R"(<|transition "Run" to="Roll" exitTime=0.5 {}>)");
  CHECK(conflictsIn(mergeEdits(mergedMachine, {{"Roll", "A"}}, {{"Roll", "B"}}), "the name") ==
        R"(<state "A" pos=[440, 0] {}|state "B" pos=[440, 0] {}>)");
}

TEST_CASE("transitions keep each side's order") {
  const auto ours = appending(R"(transition "Roll" to="Run" { cond "Speed" op=gt value=1 {} })");
  const auto theirs = appending(R"(transition "Roll" to="Idle" exitTime=1 {})");
  checkBothApply(mergedMachine, {ours}, {theirs});
  CHECK(cleanText(mergeEdits(mergedMachine, {ours}, {ours, {"1.5", "2"}})) ==
        withReplaced(mergedMachine, {ours, {"1.5", "2"}}));
  const Replacements swap = {{toRun + toRoll, toRoll + toRun}};
  CHECK(cleanText(mergeEdits(mergedMachine, {{"=0.1", "=0.2"}, ours}, swap)) ==
        withReplaced(withReplaced(mergedMachine, swap), {{"=0.1", "=0.2"}, ours}));

  const Replacements between = {{toRoll, "  transition \"Idle\" to=\"Idle\" exitTime=3 {}\n" + toRoll}};
  CHECK(conflictsIn(mergeEdits(mergedMachine, swap, between), "order") ==
        R"(<|transition "Idle" to="Idle" exitTime=3 {}>)");
  CHECK(conflictsIn(mergeEdits(mergedMachine, between, swap), "order") ==
        R"(<transition "Idle" to="Idle" exitTime=3 {}|>)");
}

TEST_CASE("a deletion conflicts with a change, and a new error or dead transition with its causes") {
  CHECK(conflictsIn(mergeEdits(mergedMachine, {{toRoll, ""}}, {{"value=2", "value=3"}}), "Ours deleted") ==
        R"(<|transition "Idle" to="Roll" {cond "Speed" op=eq value=3 {}}>)");
  const auto first = appending(R"(transition "Roll" to="Run" {})");
  CHECK(conflictsIn(mergeEdits(mergedMachine, {first}, {appending(R"(transition "Roll" to="Idle" {})")}),
                    "never fire") == R"(<transition "Roll" to="Run" {}|transition "Roll" to="Idle" {}>)");
  CHECK(conflictsIn(
            merge("anim length=2 {\n}", "anim length=1 {\n}", "anim length=2 {\nevent t=1.5 name=Hit {}\n}"),
            "has an error") == "<anim length=1 {}|anim length=2 {event t=1.5 name=Hit {}}>");
  CHECK(conflictsIn(mergeEdits("controller {\nstate \"A\" {}\nstate \"B\" {}\n}", {{"state \"B\" {}\n", ""}},
                               {{"state \"A\" {}\n", ""}}),
                    "at least one state") == R"(<state "A" {}|state "B" {}>)");
  // What a side had already is no conflict.
  checkBothApply(mergedMachine, {{"value=2", "value=1"}, {"\"Roll\" pos", "\"Roll\" bad=1 pos"}},
                 {{"1.5", "2"}});
}

TEST_CASE("the entry is merged also where only the order of the states decides it") {
  const std::string base = withReplaced(mergedMachine, {{"  entry=\"Idle\"\n", ""}});
  const auto first = [](std::string_view member) {
    return Replacements{{"  state \"Idle\"", fmt::format("  {}\n  state \"Idle\"", member)}};
  };
  const Replacements fall = first(R"(state "Fall" speed=2 {})");
  CHECK(conflictsIn(mergeEdits(base, first(R"(state "Wake" {})"), fall), R"(in theirs it is state "Fall")") ==
        R"(<state "Wake" {}|state "Fall" speed=2 {}>)");
  const Replacements named = {{"  param", "  entry=\"Run\"\n  param"}};
  CHECK(conflictsIn(mergeEdits(base, named, fall), R"(the entry is state "Run")") ==
        R"(<entry="Run"|><|state "Fall" speed=2 {}>)");
  CHECK(conflictsIn(mergeEdits(mergedMachine, {{"  entry=\"Idle\"\n", ""}}, fall),
                    R"(in ours it is state "Idle")") == R"(<|entry="Idle"><|state "Fall" speed=2 {}>)");

  checkBothApply(base, fall, {appending(R"(state "Wake" {})")});
  checkBothApply(base, named, {appending(R"(state "Wake" {})")});
}

TEST_CASE("nodes are followed to other parents") {
  CHECK(cleanText(mergeLetters("a(b)c", "ac(b)", "a(b(d))c")) == sceneOfLetters("ac(b(d))"));
  CHECK(cleanText(mergeLetters("a(b(c))", "a(b(cd))", "b(c)")) == sceneOfLetters("b(cd)"));
  CHECK(cleanText(mergeLetters("abcd", "bacd", "abdc")) == sceneOfLetters("badc"));
  CHECK(cleanText(mergeLetters("a", "a(b)", "a(c)")) == sceneOfLetters("a(bc)"));
  conflictsIn(mergeLetters("abc", "a(c)b", "ab(c)"),
              R"(Ours has node "c" in node "a", and theirs in node "b")");
  conflictsIn(mergeLetters("ab", "a(b)", "b(a)"), "no one place");
  conflictsIn(mergeLetters("ab", "b", "a(b)"), "deleted");
  conflictsIn(mergeLetters("abc", "cab", "bac"), "order");
  const std::string camera =
      fmt::format(R"(name="a" {{ component "game.Follow" {{ target=node("{:032X}") }} }})", 'b' + 0);
  conflictsIn(merge(sceneOfLetters("ab"), sceneOfLetters("a"),
                    withReplaced(sceneOfLetters("ab"), {{R"(name="a" {})", camera}})),
              "now uses");
}

TEST_CASE("keys and events are followed to other times") {
  const std::string clip = "anim length=1 {\n  track \"\" prop=\"a.b\" kind=float32 {\n    key t=0 v=1 {}\n"
                           "    key t=0.9 v=2 {}\n  }\n  event t=0.5 name=\"Hit\" {}\n}\n";
  checkBothApply(clip, {{"track \"\"", "track \"Arm\""}, {"t=0.5", "t=0.6"}},
                 {{"v=2", "v=3"}, {"\"Hit\"", "\"Hit\" payload=1"}});
  checkBothApply(clip, {{"v=1 {}", "v=1 {}\n    key t=0.4 v=7 {}"}},
                 {{"v=1 {}", "v=1 {}\n    key t=0.2 v=8 {}"}});
  conflictsIn(mergeEdits(clip, {{"t=0.5", "t=0.6"}}, {{"t=0.5", "t=0.7"}}), "`t`");
  conflictsIn(mergeEdits(clip, {{"t=0.9 v=2", "t=0.8 v=3"}}, {{"t=0.9 v=2", "t=0.7 v=4"}}), "replaced");
  conflictsIn(mergeEdits(clip, {{"t=0.9", "t=0.4"}}, {{"v=1 {}", "v=1 {}\n    key t=0.4 v=8 {}"}}),
              "its own key");
}

TEST_CASE("the steps of a test are a sequence") {
  const std::string tests =
      "tests controller=\"a\" {\n  test \"T\" {\n    wait ticks=1 {}\n    press \"A\" {}\n"
      "    wait ticks=1 {}\n    expect \"B\" {}\n  }\n}\n";
  checkBothApply(tests, {{"\"T\" {", "\"T\" {\n    wait ticks=1 {}"}},
                 {{"1 {}\n    expect", "5 {}\n    expect"}});
  conflictsIn(mergeEdits(tests, {{"\"B\" {}", "\"B\" {}\n    press \"C\" {}"}},
                         {{"\"B\" {}", "\"B\" {}\n    press \"D\" {}"}}),
              "added steps");
}

TEST_CASE("what both sides added is one thing") {
  checkBothApply("project {\n  window {\n    width=1\n  }\n}\n", {{"width=1", "width=1\n    height=2"}},
                 {{"project {", "project {\n  name=\"N\""}});
  CHECK(cleanText(merge("project {}", "project { window { width=1 } }", "project { window { height=2 } }")) ==
        "project { window { height=2 width=1 } }");
  CHECK(cleanText(merge("", "controller {\n  state \"A\" {}\n}",
                        "controller {\n  state \"A\" {}\n  state \"B\" {}\n}")) ==
        "controller {\n  state \"A\" {}\n  state \"B\" {}\n}");
  CHECK(conflictsIn(mergeEdits(mergedMachine, {appending("state \"N\" speed=2 {}")},
                               {appending("state \"N\" loop=once {}")}),
                    "Both sides added") == R"(<state "N" speed=2 {}|state "N" loop=once {}>)");
}

TEST_CASE("a merge keeps ours' layout, line ends and byte order mark") {
  const Replacements layout = GENERATE(Replacements{{"\n", "\r\n"}}, Replacements{{"  ", "\t"}},
                                       Replacements{{"  ", ""}, {"\n", " "}},
                                       Replacements{{"controller", "\xEF\xBB\xBF"
                                                                   "controller"}});
  const Replacements edit = {
      {"exitTime=1 {}", "exitTime=1 {\n    cond \"Speed\" op=lt value=1 {}\n  }"},
      appending("transition \"Roll\" to=\"Run\" {\n    cond \"Speed\" op=gt value=1 {}\n  }")};
  CHECK(cleanText(mergeEdits(mergedMachine, layout, edit)) ==
        withReplaced(withReplaced(mergedMachine, edit), layout));
  CHECK(cleanText(merge("a{b=\"x\"c=1}", "a{b=\"x\"c=2}", "a{b=y c=1}")) == "a{b=y c=2}");
}

TEST_CASE("what cannot be read is refused") {
  CHECK(merge("a {}", "a { b=1 }", "a {\n b= }").refusal == "theirs has a syntax error on line 2");
  CHECK(merge("a {}", "a { b=1 }", "b {}").refusal == "the versions have different root blocks");
  const std::string_view withReturn = "a { b=\"x\ry\" }";
  const std::string_view refusal = "a version has a carriage return inside a string";
  CHECK(merge("a {}", withReturn, "a { b=1 }").refusal == refusal);
  CHECK(merge("a {}", "a { b=1 }", withReturn).refusal == refusal);
  CHECK(merge("a {\r}\r", "a {\rb=1\r}\r", "a {\rc=1\r}\r").refusal.empty());
}

TEST_CASE("a fix that keeps one side of a conflict names what it drops") {
  const auto titlesFor = [](std::string_view first, std::string_view second) {
    const Document document(
        fmt::format("controller {{\n<<<<<<< a\n{}=======\n{}>>>>>>> b\n}}", first, second));
    const std::vector<Fix>& fixes = document.diagnostics().at(0).fixes;
    return fixes.at(0).title + "; " + fixes.at(1).title;
  };
  CHECK(titlesFor("state \"A\" {}\n", "state \"B\" {}\n") ==
        R"(Keep the first side, and drop state "B"; Keep the second side, and drop state "A")");
  CHECK(titlesFor("  state \"A\" speed=2 {}\n", "  state \"A\" speed=3 {}\n" + toRun + toRoll) ==
        R"(Keep the first side, and drop state "A" with speed=3, transition "Idle" → "Run" and 1 more; )"
        R"(Keep the second side, and drop state "A" with speed=2)");
  CHECK(titlesFor("entry=\"A\"\n", "") == R"(Keep the first side, and drop the version without entry="A"; )"
                                          R"(Keep the second side, and drop entry="A")");
}

} // namespace aetext::language
