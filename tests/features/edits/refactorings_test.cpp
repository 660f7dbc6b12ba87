#include "support/catch.hpp"
#include "support/changes.hpp"
#include "support/marked.hpp"
#include "support/mistakes.hpp"

using namespace aetext;
using namespace aetext::features;
using namespace aetext::testing;

namespace {

std::string refactored(std::string_view fixture, std::string_view title) {
  const Marked marked(wholeFile(fixture));
  const SourceFile file = loneFile(marked.text);
  for (const Action& action : actionsAt(file, Span::at(marked.cursor()))) {
    if (action.title.find(title) != std::string::npos) {
      return textAfter(file, action.change);
    }
  }
  return "not offered";
}

} // namespace

TEST_CASE("The way back has one transition for each negated cond") {
  const std::string there =
      R"(transition "Idle" to="Run" duration=0.1 { cond "Ground" {} cond "Speed" op=gt value=0.10 {} })";
  CHECK(refactored("‸" + there, "way back") == wholeFile(there + R"(
transition "Run" to="Idle" duration=0.1 {
  cond "Ground" op=eq value=false {}
}
transition "Run" to="Idle" duration=0.1 {
  cond "Speed" op=le value=0.10 {}
})"));
  const std::string onPress = R"(transition "any" to="Run" { cond "Press" {} })";
  const std::string withWayBack = onPress + "\ntransition \"Run\" to=\"Idle\" exitTime=1 {}";
  CHECK(refactored("‸" + onPress, "way back") == wholeFile(withWayBack));
  CHECK(refactored("‸" + withWayBack, "way back") == "not offered");
}

TEST_CASE("A state can take over the moves of another") {
  const std::string moves = R"(
transition "Idle" to="Run" {
  cond "Ground" {}
}
transition "Idle" to="Duck" { cond "Press" {} }
transition "Idle" to="Run" exitTime=2 {}
transition "Duck" to="Run" exitTime=2 {})";
  CHECK(refactored("state \"Du‸ck\" clip=CLIP {}" + moves, "same outgoing transitions as \"Idle\"") ==
        wholeFile("state \"Duck\" clip=CLIP {}" + moves +
                  "\ntransition \"Duck\" to=\"Run\" {\n  cond \"Ground\" {}\n}"));
}

TEST_CASE("Deleting a state or param takes its uses along") {
  CHECK(refactored(R"(state "‸S" {} entry=S
transition "S" to="Run" {}
transition "Idle" to="Run" {}
transition "any" to="S" {
  cond "Press" {}
})",
                   "Delete state") == wholeFile(R"(transition "Idle" to="Run" {})"));
  CHECK(refactored(R"(param "‸P" kind=bool {}
transition "Run" to="Idle" { cond "P" {} }
transition "Idle" to="Run" {
  cond "P" {}
  cond "Press" {}
})",
                   "Delete param") == wholeFile("transition \"Idle\" to=\"Run\" {\n  cond \"Press\" {}\n}"));
}

TEST_CASE("The way back outranks no way out, and is not offered where it could never fire") {
  const std::string there = R"(transition "Idle" to="Run" { cond "Ground" op=eq value=false {} })";
  const std::string roll = R"(
state "Land" {}
transition "Run" to="Land" { cond "Ground" {} cond "Press" {} })";
  CHECK(refactored("‸" + there + roll, "way back") ==
        wholeFile(there + roll + "\ntransition \"Run\" to=\"Idle\" {\n  cond \"Ground\" {}\n}"));
  CHECK(refactored("‸" + there + replaceAll(roll, " cond \"Press\" {}", ""), "way back") == "not offered");
}

TEST_CASE("A state takes over no move that could never fire there") {
  const std::string moves = R"(
transition "Idle" to="Run" { cond "Count" op=gt value=5 {} }
transition "Duck" to="Idle" { cond "Count" op=gt value=1 {} })";
  const std::string title = "same outgoing transitions as \"Idle\"";
  CHECK(refactored("state \"Du‸ck\" {}" + moves, title) == "not offered");
  const std::string press = "\ntransition \"Idle\" to=\"Run\" { cond \"Press\" {} }";
  CHECK(refactored("state \"Du‸ck\" {}" + moves + press, title) ==
        wholeFile("state \"Duck\" {}" + moves + replaceAll(press, "Idle", "Duck") + press));
}

TEST_CASE("A deletion's title counts all that goes") {
  const std::string uses = R"(
transition "Run" to="Idle" { cond "P" {} }
transition "Idle" to="Run" { cond "P" {} cond "Press" {} })";
  const std::string param = R"(param "‸P" kind=bool {})";
  CHECK(refactored(param + uses, R"(Delete param "P", 1 cond on it and 1 transition with no other cond)") !=
        "not offered");
  CHECK(refactored(R"(state "‸S" {} entry=S transition "S" to="Run" {})",
                   R"(Delete state "S", its 1 transition and the entry that names it)") != "not offered");

  // Without its cond, the second would always win over this one.
  const std::string later = R"(transition "Idle" to="Run" duration=1 { cond "Press" {} })";
  CHECK(refactored(param + uses + '\n' + later, R"(Delete param "P" and 2 transitions with a cond on it)") ==
        wholeFile(later));
}

TEST_CASE("The uses of a name that is declared twice stay with the other declaration") {
  const std::string rest = "state \"S\" speed=2 {}\ntransition \"S\" to=\"Run\" {}";
  CHECK(refactored("state \"‸S\" {}\n" + rest, "Delete state") == wholeFile(rest));
}

TEST_CASE("No state is deleted that may hold more, or that the controller needs") {
  const std::string fixture =
      GENERATE("!controller {\nstate \"A\" {}\nstate \"‸B\" {\nparam \"P\" kind=bool {}\ntransition \"A\" "
               "to=\"A\" exitTime=1 {}\n}\n",
               "state \"‸B\" {\nparam \"P\" kind=bool {} }",
               "state \"‸B\" {}\ntransition \"B\" to=\"Run\" { transition \"Idle\" to=\"Run\" {} }",
               R"(!controller { state "‸A" {} })",
               R"(!controller { state "‸A" {} state "B" {} transition "any" to="B" exitTime=1 {} })");
  CAPTURE(fixture);
  CHECK(refactored(fixture, "Delete state") == "not offered");
}
