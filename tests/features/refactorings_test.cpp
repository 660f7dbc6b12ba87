#include "support/catch.hpp"
#include "support/changes.hpp"
#include "support/marked.hpp"
#include "support/mistakes.hpp"
#include "support/samples.hpp"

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
  CHECK(
      refactored("state \"Du‸ck\" {}" + moves, "same outgoing transitions as \"Idle\"") ==
      wholeFile("state \"Duck\" {}" + moves + "\ntransition \"Duck\" to=\"Run\" {\n  cond \"Ground\" {}\n}"));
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
