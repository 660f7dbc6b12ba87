#include "features/navigation/linked_editing.hpp"
#include "features/navigation/rename.hpp"
#include "support/catch.hpp"
#include "support/marked_file.hpp"
#include "support/mentions_of_run.hpp"

using namespace aetext;
using namespace aetext::features;
using namespace aetext::testing;

namespace {

std::string renamedTo(std::string_view fixture, std::string_view newName) {
  const MarkedFile marked(fixture);
  const Change renaming = rename(marked.workspace, marked.file, marked.cursor(), newName);
  return renaming.refusal.empty() ? applyEdits(marked.text, editsIn(renaming, "")) : renaming.refusal;
}

} // namespace

TEST_CASE("Rename changes every mention and no look-alike, from any of them") {
  for (const std::string_view letter : lettersOfEachWidth) {
    const MarkedFile marked(withLetter(mentionsOfRun, letter));
    std::vector<TextEdit> expected;
    expected.reserve(marked.spans.size());
    for (const Span span : marked.spans) {
      expected.push_back({span, "Dash"});
    }
    for (const Offset cursor : marked.cursors) {
      CHECK(prepareRename(marked.workspace, marked.file, cursor).name == "Run");
      CHECK(editsIn(rename(marked.workspace, marked.file, cursor, "Dash"), "") == expected);
    }
  }
}

TEST_CASE("Rename quotes and escapes as needed") {
  constexpr std::string_view fixture = R"(controller { entry=A state "‸A" {} })";
  CHECK(renamedTo(fixture, "Run Fast") == R"(controller { entry="Run Fast" state "Run Fast" {} })");
  CHECK(renamedTo(fixture, "a\"\\\nb") == R"(controller { entry="a\"\\\nb" state "a\"\\\nb" {} })");
  CHECK(renamedTo(fixture, "true") == R"(controller { entry="true" state "true" {} })");
  CHECK(renamedTo(fixture, "asset") == R"(controller { entry="asset" state "asset" {} })");
  CHECK(renamedTo(fixture, "走") == R"(controller { entry="走" state "走" {} })");
}

TEST_CASE("Rename works in a broken file") {
  CHECK(renamedTo(R"(controller entry=A {
  state "‸A"
  state "C" {
  transition 'A' to: "C" {}
  transition A { to="A" }
  transition "C" to="A duration=1 {}
)",
                  "B b") == R"(controller entry="B b" {
  state "B b"
  state "C" {
  transition "B b" to: "C" {}
  transition "B b" { to="B b" }
  transition "C" to="B b" duration=1 {}
)");
}

TEST_CASE("A copied declaration is renamed alone") {
  CHECK(renamedTo(R"(controller { entry=A state "A" {} state "‸A" {} })", "B") ==
        R"(controller { entry=A state "A" {} state "B" {} })");
  CHECK(renamedTo(R"(controller { entry=‸A state "A" {} state "A" {} })", "B") ==
        R"(controller { entry=B state "B" {} state "A" {} })");
}

TEST_CASE("Rename refuses with a reason") {
  constexpr std::string_view fixture = "controller { state \"‸A\" {}\n state \"B\" {} param \"P\" {} }";
  CHECK(renamedTo(fixture, "B") == "The name \"B\" is already taken by the state on line 2.");
  CHECK(mentions(renamedTo(fixture, ""), "empty"));
  CHECK(mentions(renamedTo(fixture, "\u00A0"), "empty"));
  CHECK(mentions(renamedTo(fixture, "C "), "space"));
  CHECK(mentions(renamedTo(fixture, "any"), "reserved"));
  CHECK(mentions(renamedTo(fixture, "P"), "state \"P\""));
  CHECK(renamedTo(fixture, "A") == Marked(fixture).text);
  CHECK(mentions(renamedTo(R"(controller { param "‸P" {} })", "any"), "param \"any\""));
  CHECK(mentions(renamedTo(R"(controller { transition "‸any" {} })", "B"), "reserved"));
  CHECK(mentions(renamedTo(R"(controller { sta‸te "A" {} })", "B"), "Only states, params"));
}

TEST_CASE("Linked editing takes spaces only if every mention has quotes") {
  const MarkedFile quoted(R"(controller { entry="«A b»" state "«A‸ b»" {} state "A b" {} })");
  const LinkedSpans inQuotes = linkedSpans(quoted.workspace, quoted.file, quoted.cursor()).value();
  CHECK(inQuotes.spans == quoted.spans);
  CHECK(inQuotes.wordPattern.starts_with("[^"));

  const MarkedFile bare(withLetter(mentionsOfRun, "🏃"));
  const LinkedSpans withBare = linkedSpans(bare.workspace, bare.file, bare.cursor()).value();
  CHECK(withBare.spans == bare.spans);
  CHECK(withBare.wordPattern.starts_with("[A-Z"));

  const MarkedFile escaped(R"(controller { entry="\u0041" state "‸A" {} })");
  CHECK(!linkedSpans(escaped.workspace, escaped.file, escaped.cursor()));
}
