#include "features/display/code_lenses.hpp"
#include "features/display/inlay_hints.hpp"
#include "features/navigation/call_hierarchy.hpp"

#include "support/catch.hpp"
#include "support/marked_document.hpp"

using namespace aetext;
using namespace aetext::features;
using namespace aetext::testing;

namespace {

constexpr std::string_view annotatedController = R"(controller {
  param "Go" kind=bool {}
  ‸state "Idle" {}
  state "Run" {}
  state "Hurt" {}
  transition "Idle" to="‸Run" { cond "Go" {} }
  «transition "Run" to="Idle" exitTime=1 {}
  transition "Idle" to="Run" exitTime=2 {}»
  transition "‸any" to="Hurt" { cond "Go" {} }
  transition "Hurt" to="Ghost" {}
})";

std::string linksAsText(const MarkedDocument& marked, const std::vector<HierarchyLink>& links) {
  std::string text;
  for (const HierarchyLink& link : links) {
    CHECK(marked.slice(link.other.selection) == link.other.name);
    text += link.other.name + " ×" + std::to_string(link.spans.size()) + " (" + link.other.detail + ")";
  }
  return text;
}

std::string hintLabels(const std::vector<InlayHint>& hints) {
  std::string labels;
  for (const InlayHint& hint : hints) {
    labels += hint.label + "|";
  }
  return labels;
}

} // namespace

TEST_CASE("The hierarchy lists the ways into and out of a state") {
  const MarkedDocument marked(annotatedController);
  CHECK(hierarchyItemAt(marked.document, marked.cursors[0]).value().name == "Idle");
  CHECK(hierarchyItemAt(marked.document, marked.cursors[1]).value().name == "Run");
  CHECK(hierarchyItemAt(marked.document, marked.cursors[2]).value().name == "any");
  CHECK(!hierarchyItemAt(marked.document, 0));

  CHECK(linksAsText(marked, waysIn(marked.document, "Run")) == "Idle ×2 (Go; or after 2 plays)");
  CHECK(linksAsText(marked, waysOut(marked.document, "Run")) == "Idle ×1 (after 1 play)");
  CHECK(linksAsText(marked, waysIn(marked.document, "Hurt")) == "any ×1 (Go)");
  CHECK(linksAsText(marked, waysOut(marked.document, "any")) == "Hurt ×1 (Go)");
  CHECK(waysOut(marked.document, "Hurt").empty());
  CHECK(waysIn(marked.document, "Ghost").empty());
}

TEST_CASE("Each state's lens counts its ways") {
  const MarkedDocument marked(annotatedController);
  std::string titles;
  for (const Span span : lensSpans(marked.document)) {
    titles += lensAt(marked.document, span.start).value().title + "|";
  }
  CHECK(titles == "entry · 1 in · 2 out (+1 through any)|2 in · 1 out (+1 through any)|1 in · 1 out|");
  const std::vector<Span> places = lensAt(marked.document, marked.cursor()).value().places;
  REQUIRE(places.size() == 3);
  CHECK(marked.slice(places[0]) == "transition \"Idle\" to=\"Run\"");
  CHECK(!lensAt(marked.document, marked.cursors[1]));
}

TEST_CASE("Transitions are numbered as the engine tries them, any first") {
  const MarkedDocument marked(annotatedController);
  CHECK(hintLabels(transitionOrderHints(marked.document, marked.whole())) == "#2|#2|#3|#1|#2|");
  CHECK(hintLabels(transitionOrderHints(marked.document, marked.span())) == "#2|#3|");

  const MarkedDocument calm(R"(controller { state "A" {} state "é" {}
    transition "A" to="é" {} transition "é" to=A‸ {} transition "é" to=A‸ {} })");
  const std::vector<InlayHint> hints = transitionOrderHints(calm.document, calm.whole());
  REQUIRE(hintLabels(hints) == "#1|#2|");
  CHECK(hints[1].offset == calm.cursors[1]);
}

TEST_CASE("Times get their frame numbers") {
  const MarkedDocument marked(R"(anim length=1 fps=12 {
    track "é" { key t=0‸ {} «key t=0.083 {}» key t=0.125 {} key t=x {} } event t=0.5 {} })");
  const std::vector<InlayHint> hints = frameNumberHints(marked.document, marked.whole());
  REQUIRE(hintLabels(hints) == "frame 0|frame 1|frame 1.5|frame 6|");
  CHECK(hints[0].offset == marked.cursor());
  CHECK(hintLabels(frameNumberHints(marked.document, marked.span())) == "frame 1|");

  const MarkedDocument gridless("anim length=1 { event t=0.5 {} }");
  CHECK(frameNumberHints(gridless.document, gridless.whole()).empty());
}
