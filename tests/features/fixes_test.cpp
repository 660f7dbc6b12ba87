#include "features/fixes.hpp"
#include "features/formatting.hpp"
#include "features/refactorings.hpp"
#include "support/catch.hpp"
#include "support/marked.hpp"
#include "support/mistakes.hpp"
#include "support/samples.hpp"

using namespace aetext;
using namespace aetext::features;
using namespace aetext::testing;

namespace {

std::string inWindowsStyle(const std::string& text) {
  return replaceAll(replaceAll(text, "  ", "\t"), "\n", "\r\n");
}

std::string afterSafeFixes(std::string_view fixture) {
  const language::Document document = documentOf(wholeFile(fixture));
  return applyEdits(document.text().bytes(), safeFixes(document, problemsOf(document)));
}

std::string refactored(std::string_view fixture, std::string_view title) {
  const Marked marked(wholeFile(fixture));
  for (const Action& action : refactorings(documentOf(marked.text), marked.cursor())) {
    if (action.title.find(title) != std::string::npos) {
      return applyEdits(marked.text, action.edits);
    }
  }
  return "not offered";
}

std::string formatted(const std::string& text) {
  return applyEdits(text, formatDocument(documentOf(text)).edits);
}

} // namespace

TEST_CASE("The first fix gives what was meant") {
  for (const Mistake& mistake : mistakes) {
    const auto check = [&](const std::string& text, const std::string& wanted) {
      INFO(text);
      const language::Document document = documentOf(text);
      const std::vector<Action> fixes = quickFixes(document, problemsOf(document, mistake.code).at(0));
      CHECK(fixes.empty() == mistake.fixed.empty());
      if (!fixes.empty()) {
        CHECK(applyEdits(text, fixes[0].edits) == wanted);
      }
    };
    const std::string text = Marked(wholeFile(mistake.fixture)).text;
    check(text, wholeFile(mistake.fixed));
    if (text.find("\n  ") != std::string::npos) {
      check(inWindowsStyle(text), inWindowsStyle(wholeFile(mistake.fixed)));
    }
  }
}

TEST_CASE("Every fix clears its diagnostic and brings no error") {
  for (const Mistake& mistake : mistakes) {
    const language::Document document = documentOf(Marked(wholeFile(mistake.fixture)).text);
    const language::Diagnostic diagnostic = problemsOf(document, mistake.code).at(0);
    for (const Action& fix : quickFixes(document, diagnostic)) {
      const language::Document fixed = documentOf(applyEdits(document.text().bytes(), fix.edits));
      INFO(fix.title << " gives\n" << fixed.text().bytes());
      CHECK_FALSE(fixed.hasErrors());
      CHECK(std::none_of(fixed.diagnostics().begin(), fixed.diagnostics().end(),
                         [&](const language::Diagnostic& left) { return left.code == diagnostic.code; }));
    }
  }
}

TEST_CASE("Fixing all applies only what cannot change the intent") {
  CHECK(afterSafeFixes("state 'S' speed=\"2\" Loop=once pos=[.5, 1.5f]\nentry: S;") ==
        wholeFile("state \"S\" speed=2 loop=once pos=[0.5, 1.5] {}\nentry=S"));
  for (const std::string_view guess :
       {"entry=Idel", "// A note", "state \"S\" speed=100ms {}", "state \"S\" speed=1 speed=2 {}"}) {
    CHECK(afterSafeFixes(guess) == wholeFile(guess));
  }
}

TEST_CASE("Expanding an any transition keeps its rank above the later ones") {
  const std::string text = wholeFile(R"(state "S" {}
transition "any" to="Run" { cond "Count" op=gt value=0 {} }
transition "any" to="S" { cond "Press" {} }
transition "any" to="Idle" { cond "Count" op=lt value=0 {} cond "Press" op=set {} }
transition "Idle" to="S" { cond "Count" op=eq value=5 {} })");
  const language::Document document = documentOf(text);
  const std::string fixed = applyEdits(text, quickFixes(document, problemsOf(document).back()).at(0).edits);
  CHECK(fixed == wholeFile(R"(state "S" {}
transition "Idle" to="S" { cond "Count" op=eq value=5 {} }
transition "Idle" to="Run" { cond "Count" op=gt value=0 {} }
transition "S" to="Run" { cond "Count" op=gt value=0 {} }
transition "Idle" to="S" { cond "Press" {} }
transition "Run" to="S" { cond "Press" {} }
transition "Run" to="Idle" { cond "Count" op=lt value=0 {} cond "Press" op=set {} }
transition "S" to="Idle" { cond "Count" op=lt value=0 {} cond "Press" op=set {} })"));
}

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

TEST_CASE("Formatting gives the engine's layout") {
  CHECK(formatted("  a\n\"b\"c = { d=[ 1,asset ( \"x\" ) ]e={ } }{f=1 g{\n}}") ==
        "a \"b\" c={ d=[1, asset(\"x\")] e={} } {\n  f=1\n  g {}\n}\n");
  const std::string spaced = "a {\r\n  b=1\r\n\r\n  c {}\r\n}\r\n";
  CHECK(formatted("a {\r\n\r\n\tb=1 \r\n\r\n\r\n\tc {}\r\n\r\n}\r\n\r\n") == spaced);
  CHECK(formatDocument(documentOf(spaced)).edits.empty());
}

TEST_CASE("Formatting a range leaves the other lines alone") {
  const Marked marked("a {\n b = 1\n« c = 2\n» d = 3\n}");
  CHECK(applyEdits(marked.text, formatRange(documentOf(marked.text), marked.span()).edits) ==
        "a {\n b = 1\n  c=2\n d = 3\n}");
}

TEST_CASE("Formatting leaves a file with a syntax error alone, and says why") {
  const Formatting formatting = formatDocument(documentOf("controller {   state 'S' {} }"));
  CHECK(formatting.edits.empty());
  REQUIRE(formatting.obstacle);
  CHECK(formatting.obstacle->message.find("single quotes") != std::string::npos);
}

TEST_CASE("In any broken file, the edits of a fix lie within the text and do not overlap") {
  const auto checkEdits = [](const language::Document& document, std::vector<TextEdit> edits) {
    std::sort(edits.begin(), edits.end(), [](const TextEdit& left, const TextEdit& right) {
      return std::pair(left.span.start, left.span.end) < std::pair(right.span.start, right.span.end);
    });
    Offset reached = 0;
    for (const TextEdit& edit : edits) {
      REQUIRE((reached <= edit.span.start && edit.span.start <= edit.span.end));
      reached = edit.span.end;
    }
    REQUIRE(reached <= document.text().size());
  };
  std::mt19937 random(7);
  for (int round = 0; round < 300; ++round) {
    language::Document document = documentOf(std::string(round % 2 == 0 ? sampleController : sampleClip));
    for (int step = 0; step < 6; ++step) {
      const RandomEdit edit = randomEdit(random, document.text().size());
      document.edit({edit.start, edit.end}, edit.text);
      INFO(document.text().bytes());
      checkEdits(document, safeFixes(document, document.diagnostics()));
      for (const language::Diagnostic& diagnostic : document.diagnostics()) {
        for (const Action& fix : quickFixes(document, diagnostic)) {
          INFO(fix.title);
          checkEdits(document, fix.edits);
        }
      }
      for (const Action& refactoring : refactorings(document, edit.start)) {
        checkEdits(document, refactoring.edits);
      }
    }
  }
}
