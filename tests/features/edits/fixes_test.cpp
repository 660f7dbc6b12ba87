#include "features/fixes/fixes.hpp"
#include "support/catch.hpp"
#include "support/changes.hpp"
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

} // namespace

TEST_CASE("The first fix gives what was meant") {
  for (const Mistake& mistake : mistakes) {
    const auto check = [&](const std::string& text, const std::string& wanted) {
      INFO(text);
      const language::Document document = documentOf(text);
      const std::vector<Action> fixes =
          fixesFor(loneFile(document.text().bytes()), problemsOf(document, mistake.code).at(0));
      CHECK(fixes.empty() == mistake.fixed.empty());
      if (!fixes.empty()) {
        CHECK(applyEdits(text, editsIn(fixes[0].change, "")) == wanted);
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
    for (const Action& fix : fixesFor(loneFile(document.text().bytes()), diagnostic)) {
      const language::Document fixed =
          documentOf(applyEdits(document.text().bytes(), editsIn(fix.change, "")));
      INFO(fix.title << " gives\n" << fixed.text().bytes());
      CHECK_FALSE(fixed.hasErrors());
      CHECK(std::none_of(fixed.diagnostics().begin(), fixed.diagnostics().end(),
                         [&](const language::Diagnostic& left) { return left.code == diagnostic.code; }));
    }
  }
}

TEST_CASE("Expanding an any transition keeps its rank above the later ones") {
  const std::string text = wholeFile(R"(state "S" {}
transition "any" to="Run" { cond "Count" op=gt value=0 {} }
transition "any" to="S" { cond "Press" {} }
transition "any" to="Idle" { cond "Count" op=lt value=0 {} cond "Press" op=set {} }
transition "Idle" to="S" { cond "Count" op=eq value=5 {} })");
  const language::Document document = documentOf(text);
  const std::string fixed =
      textAfter(loneFile(text), fixesFor(loneFile(text), problemsOf(document).back()).at(0).change);
  CHECK(fixed == wholeFile(R"(state "S" {}
transition "Idle" to="S" { cond "Count" op=eq value=5 {} }
transition "Idle" to="Run" { cond "Count" op=gt value=0 {} }
transition "S" to="Run" { cond "Count" op=gt value=0 {} }
transition "Idle" to="S" { cond "Press" {} }
transition "Run" to="S" { cond "Press" {} }
transition "S" to="Idle" { cond "Count" op=lt value=0 {} cond "Press" op=set {} })"));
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
      for (const Action& action :
           actionsAt(loneFile(document.text().bytes()), {edit.start, document.text().size()})) {
        INFO(action.title);
        checkEdits(document, editsIn(action.change, ""));
      }
    }
  }
}
