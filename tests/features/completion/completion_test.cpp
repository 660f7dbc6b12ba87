#include "features/completion/snippets.hpp"
#include "support/catch.hpp"
#include "support/completions.hpp"
#include "support/marked_document.hpp"

#include <fmt/format.h>

using namespace aetext;
using namespace aetext::features;
using namespace aetext::testing;

namespace {

constexpr std::string_view declarationsToComplete = R"(controller version=1 {
  param "Speed" kind=float {}
  param "Lives" kind=int {}
  param "Grounded" kind=bool {}
  param "Attack" kind=trigger {}
  state "Idl@" {}
  state "Run" {}
  state "Run Fast" {}
)";

std::string amongDeclarations(std::string_view members, std::string_view letter = "e") {
  return withLetter(std::string(declarationsToComplete) + "  " + std::string(members) + "\n}\n", letter);
}

std::string underCond(std::string_view cond) {
  return amongDeclarations("transition \"Run\" to=\"Idle\" {\n    " + std::string(cond) + "\n  }");
}

std::string inTrackOfKind(std::string_view kind, std::string_view key) {
  return "anim length=1 {\n  track \"\" prop=\"a.b\" kind=" + std::string(kind) + " {\n    " +
         std::string(key) + "\n  }\n}\n";
}

std::string offeredLabels(std::string_view fixture, std::string_view name = "") {
  std::string labels;
  for (const CompletionItem& item : completionsIn(Marked(fixture), name)) {
    labels += (labels.empty() ? "" : "|") + item.label;
  }
  return labels;
}

CompletionItem offeredItem(std::string_view fixture, std::string_view label) {
  const Marked marked(fixture);
  for (const CompletionItem& item : completionsIn(marked)) {
    if (item.label == label) {
      return item;
    }
  }
  FAIL(label << " is not offered in " << fixture);
  return {};
}

std::string accepted(std::string_view fixture, std::string_view label) {
  return applyEdits(Marked(fixture).text, {offeredItem(fixture, label).edit});
}

void checkAccepted(std::string_view before, std::string_view label, std::string_view after) {
  for (const std::string_view letter : lettersOfEachWidth) {
    CHECK(accepted(amongDeclarations(before, letter), withLetter(label, letter)) ==
          amongDeclarations(after, letter));
  }
}

/// Each item must be one that an editor shows, and must leave a file that parses.
void checkEveryItemParses(std::string_view fixture) {
  const MarkedDocument marked(fixture);
  const std::vector<CompletionItem> items = completionsIn(marked);
  INFO(fixture);
  CHECK(!items.empty());
  for (const CompletionItem& item : items) {
    const std::string result = applyEdits(marked.text, {item.edit});
    INFO(result);
    CHECK(!syntax::Tree(result).hasErrors());
    CHECK(item.edit.span.touches(marked.cursor()));
    CHECK(item.filterText.starts_with(marked.slice({item.edit.span.start, marked.cursor()})));
    CHECK(!item.help.empty());
  }
}

} // namespace

TEST_CASE("A target is completed in every half-typed shape") {
  for (const std::string typed : {"‸", "\"‸", "\"‸\"", "R‸", "R‸u", "\"R‸", "\"R‸\"", "\"R‸xyz\"", "\"Run F‸",
                                  "‸\"Run\"", "'R‸'", "“R‸”", "\"rf‸\""}) {
    for (const std::string rest : {" {}", " duration=0.1 {}", " {\n    cond \"Attack\" {}\n  }", ""}) {
      checkAccepted(fmt::format("transition \"Idl@\" to={}{}", typed, rest), "Run Fast",
                    "transition \"Idl@\" to=\"Run Fast\"" + rest);
    }
  }
  checkAccepted("transition \"Run\" to=\"‸{}", "Idl@", "transition \"Run\" to=\"Idl@\"{}");
  checkAccepted("transition \"Run\" to=\"Idl@‸ {}", "Idl@", "transition \"Run\" to=\"Idl@\" {}");
  checkAccepted("transition \"Run\" to=‸\n  state \"Next\" {}", "Run",
                "transition \"Run\" to=\"Run\"\n  state \"Next\" {}");
}

TEST_CASE("A source is completed in every half-typed shape") {
  for (const std::string typed : {"‸", "\"‸", "\"‸\"", "R‸", "\"R‸", "\"R‸un\"", "\"Run F‸", "‸\"Run\""}) {
    for (const std::string rest : {" to=\"Idl@\" {}", " {}", "", "\n  state \"Next\" {}"}) {
      checkAccepted(fmt::format("transition {}{}", typed, rest), "Run Fast",
                    "transition \"Run Fast\"" + rest);
    }
  }
}

TEST_CASE("Names come from the right namespace, and any is only a source") {
  CHECK(offeredLabels(amongDeclarations("transition \"‸\" {}")) == "Idle|Run|Run Fast|any");
  CHECK(offeredLabels(amongDeclarations("transition \"Run\" to=‸ {}")) == "Idle|Run|Run Fast");
  CHECK(offeredLabels(amongDeclarations("entry=\"‸")) == "Idle|Run|Run Fast");
  CHECK(offeredLabels(amongDeclarations("entry=‸\n  state \"Z\" {}")) == "Idle|Run|Run Fast|Z");
  for (const std::string_view cond : {"cond ‸", "cond \"‸", "cond \"‸\" {}", "cond ‸ op=gt value=1 {}"}) {
    CHECK(offeredLabels(underCond(cond)) == "Speed|Lives|Grounded|Attack");
  }
}

TEST_CASE("A new declaration is offered the names that lack one") {
  const std::string uses = "transition \"Run\" to=\"Jump\" { cond \"Fuel\" {} }\n  ";
  CHECK(offeredLabels(amongDeclarations(uses + "state \"‸\" {}")) == "Jump");
  CHECK(offeredLabels(amongDeclarations(uses + "param ‸")) == "Fuel");
}

TEST_CASE("A name gets the escapes that it needs") {
  checkAccepted(R"(state "a\"b\\$1" {} entry="a‸")", R"(a"b\$1)", R"(state "a\"b\\$1" {} entry="a\"b\\$1")");
  CHECK(offeredItem(amongDeclarations("state \"$1\" {} entry=‸"), "$1").snippet.empty());
}

TEST_CASE("Only the ops that fit the param are offered") {
  CHECK(offeredLabels(underCond("cond \"Speed\" op=‸ {}")) == "eq|ne|gt|ge|lt|le");
  CHECK(offeredLabels(underCond("cond \"Lives\" op=‸ value=1 {}")) == "eq|ne|gt|ge|lt|le");
  CHECK(offeredLabels(underCond("cond \"Grounded\" op=‸")) == "set|eq|ne");
  CHECK(offeredLabels(underCond("cond \"Attack\" op=‸ {}")) == "set");
  CHECK(offeredLabels(underCond("cond \"Typo\" op=‸ {}")) == "set|eq|ne|gt|ge|lt|le");
  CHECK(offeredItem(underCond("cond \"Grounded\" ‸ {}"), "op").snippet == "op=${1|set,eq,ne|}");
}

TEST_CASE("A choice keeps the user's quotes") {
  checkAccepted("param \"@\" kind=‸ {}", "float", "param \"@\" kind=float {}");
  checkAccepted("param \"@\" kind=f‸x {}", "float", "param \"@\" kind=float {}");
  checkAccepted("param \"@\" kind=\"‸\" {}", "float", "param \"@\" kind=\"float\" {}");
  checkAccepted("param \"@\" kind=\"fl‸ {}", "float", "param \"@\" kind=\"float\" {}");
  checkAccepted("param \"@\" kind=‸default=1 {}", "float", "param \"@\" kind=float default=1 {}");
}

TEST_CASE("Only the attributes and fields that are not there yet are offered") {
  CHECK(offeredLabels(amongDeclarations("state \"A\" speed=1 ‸ pos=[0, 0] {}")) == "clip|loop|events");
  CHECK(offeredLabels(amongDeclarations("state \"A\" speed=1 ‸")) == "clip|loop|pos|events");
  CHECK(offeredLabels(amongDeclarations("state \"A\"\n‸\n{}")) == "clip|speed|loop|pos|events");
  CHECK(offeredLabels(amongDeclarations("state \"A\" sp‸\n  state \"B\" {}")) == "speed");
  CHECK(offeredLabels(amongDeclarations("param \"A\" kind=trigger ‸ {}")).empty());
  CHECK(offeredLabels(amongDeclarations("‸")) == "param|state|transition|entry");
  CHECK(offeredLabels(amongDeclarations("entry=Run ‸")) == "param|state|transition");
  CHECK(offeredLabels(inTrackOfKind("bool", "key t=0 ta‸ {}")) == "tangent");
  CHECK(offeredLabels(inTrackOfKind("bool", "key ta‸ {}")) == "tangent");
  CHECK(offeredLabels("anim length=1 { frames { flipX=[true] ‸ } }") == "sprites|durations");
}

TEST_CASE("A name that has its rest is replaced alone") {
  checkAccepted("state \"@\" sp‸ed=2 {}", "speed", "state \"@\" speed=2 {}");
  checkAccepted("sta‸t \"@\" {}", "state", "state \"@\" {}");
  checkAccepted("state \"@\" ‸speed=2 {}", "loop", "state \"@\" loop=once speed=2 {}");
}

TEST_CASE("Blocks are offered where they belong") {
  CHECK(offeredLabels(underCond("‸")) == "cond");
  CHECK(offeredLabels(underCond("cond \"Attack\" {}\n    c‸")) == "cond");
  CHECK(offeredLabels(amongDeclarations("transition \"Run\" to=\"Idle\" {‸}")) == "cond");
  CHECK(offeredLabels(amongDeclarations("transition \"Run\" to=\"Idle\" {\n    ‸")) == "cond");
  CHECK(offeredLabels(amongDeclarations("state \"A\"\n  ‸")) == "param|state|transition|entry");
  CHECK(offeredLabels(amongDeclarations("tra‸\n  state \"B\" {}")) == "transition");
  CHECK(offeredLabels("anim length=1 {\n  ‸\n}") == "track|frames|event");
  CHECK(offeredLabels("anim length=1 {\n  ‸") == "track|frames|event");
  CHECK(offeredLabels("‸", "a.aeanim") == "anim");
  CHECK(offeredLabels("\ncon‸", "a.aectrl") == "controller");
  CHECK(offeredLabels("‸") == "controller|anim|scene|prefab|project|meta|material|data|table|tests");
}

TEST_CASE("A block's snippet holds what it requires, and ends its lines as the file does") {
  CHECK(offeredItem(amongDeclarations("‸"), "param").snippet ==
        "param \"${1:Name}\" kind=${2|bool,int,float,trigger|}$0 {}");
  const CompletionItem transition = offeredItem("controller {\r\n\tstate \"A\" {}\r\n\t‸\r\n}", "transition");
  CHECK(transition.snippet == "transition \"$1\" to=\"$2\" {\r\n\t$0\r\n}");
  CHECK(transition.leadsOn);
  CHECK(offeredItem("anim { ‸ }", "frames").snippet == "frames \"$1\" {\n  sprites=[asset(\"$2\")]$0\n}");
  CHECK(offeredItem(inTrackOfKind("vec2", "‸"), "key").snippet == "key t=${1:0} v=[${2:0}, ${3:0}]$0 {}");
}

TEST_CASE("A key's value has the shape of its track's kind") {
  for (const std::string_view kind : {"float32", "float64", "vec2", "vec3", "vec4", "color", "rect", "quat",
                                      "int32", "int64", "bool", "enum", "assetRef"}) {
    const Marked marked(inTrackOfKind(kind, "key t=0 v=‸ {}"));
    const std::vector<CompletionItem> items = completionsIn(marked);
    INFO(kind);
    CHECK(!items.empty());
    for (const CompletionItem& item : items) {
      CHECK(!language::Document(applyEdits(marked.text, {item.edit})).hasErrors());
    }
  }
  CHECK(offeredLabels(inTrackOfKind("vec3", "key t=0 in=‸ {}")) == "[0, 0, 0]");
  CHECK(offeredLabels(underCond("cond \"Grounded\" op=eq value=‸ {}")) == "true|false");
  CHECK(offeredLabels("anim { frames { flipX=[true, f‸] } }") == "false");
}

TEST_CASE("Every item leaves a file that parses") {
  for (const std::string_view members :
       {"‸", "st‸", "state \"A\" ‸ {}", "state \"A\" ‸{}", "param \"A\" ‸ {}", "state \"A\" clip=‸ {}",
        "state \"A\" pos=‸ speed=1 {}", "transition \"Run\" ‸ {}", "‸state \"A\" {}"}) {
    checkEveryItemParses(amongDeclarations(members, "🏃"));
  }
  for (const std::string_view fixture :
       {"‸", "controller ‸ {}", "controller ease=‸ {}", "anim ‸ {}", "anim { ‸ }", "anim { track \"\" ‸ {} }",
        "anim { track { key ‸ {} } }", "anim { frames { ‸ } }", "anim { frames { sprites=‸ } }",
        "anim { event ‸ {} }"}) {
    checkEveryItemParses(fixture);
  }
}

TEST_CASE("Nothing is offered where nothing can be written") {
  for (const std::string_view members : {"entry=\"Run\"‸", "// sta‸", "/* ‸ */", "state \"A\" speed=0‸ {}",
                                         "state \"A\" pos=[0, ‸] {}", "unknown { ‸ }", "state \"A\" {‸}"}) {
    CHECK(offeredLabels(amongDeclarations(members)).empty());
  }
  CHECK(offeredLabels("controller {}\n‸").empty());
  CHECK(offeredLabels("other { ‸ }").empty());
}

TEST_CASE("A space asks for completions in a head, but not between members") {
  CHECK(!completionsIn(Marked("controller { state \"A\" ‸{} }"), "", CompletionCause::Space).empty());
  CHECK(completionsIn(Marked("controller { state \"A\" {} ‸}"), "", CompletionCause::Space).empty());
}

TEST_CASE("The best hundred are kept, wherever they are declared") {
  std::string states;
  for (int number = 0; number < 300; ++number) {
    states += "state \"Long Run " + std::to_string(number) + "\" {}\n";
  }
  const Marked marked("controller {\n" + states + "state \"runner\" {} state \"Run\" {} entry=\"Run‸\" }");
  const std::vector<CompletionItem> items = completionsIn(marked);
  REQUIRE(items.size() == maxCompletions);
  CHECK(items[0].label == "Run");
  CHECK(items[1].label == "runner");
  CHECK(items[2].label == "Long Run 0");
  CHECK(offeredLabels("controller {\n" + states + "transition ‸ }").starts_with("any|"));
}

TEST_CASE("A name that the lexer splits is completed without quotes") {
  for (const std::string name : {"Run-Fast", "Run#2", "Läuft", "2nd", "a/b"}) {
    const std::string state = "state \"" + name + "\" {} entry=";
    checkAccepted(state + name + "‸", name, fmt::format("{}\"{}\"", state, name));
  }
}

TEST_CASE("A name for a new declaration is only a suggestion") {
  const std::string uses = "transition \"Run\" to=\"FallFast\" {}\n  ";
  CHECK(offeredItem(amongDeclarations(uses + "state \"Fall‸\" {}"), "FallFast").isOptional);
  CHECK(!offeredItem(amongDeclarations("entry=\"Run‸\""), "Run Fast").isOptional);
}

TEST_CASE("A placeholder holds no tab stop") {
  CHECK(escapeSnippet("${1:\\}") == R"(\${1:\\\})");
}
