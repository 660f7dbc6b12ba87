#include "features/navigation/navigation.hpp"
#include "support/catch.hpp"
#include "support/marked_file.hpp"
#include "support/mentions_of_run.hpp"

using namespace aetext;
using namespace aetext::features;
using namespace aetext::testing;

namespace {

std::vector<Span> referencedSpans(const MarkedFile& marked, Offset offset, Declarations declarations) {
  std::vector<Span> spans;
  for (const Location& place : references(marked.workspace, marked.file, offset, declarations)) {
    spans.push_back(place.span);
  }
  return spans;
}

} // namespace

TEST_CASE("Every mention of a state leads to its declaration and to all the others") {
  for (const std::string_view letter : lettersOfEachWidth) {
    const MarkedFile marked(withLetter(mentionsOfRun, letter));
    const std::vector<Span> uses(marked.spans.begin(), marked.spans.end() - 1);
    for (const Offset cursor : marked.cursors) {
      const std::vector<Jump> jumps = definitions(marked.workspace, marked.file, cursor);
      REQUIRE(jumps.size() == 1);
      CHECK(jumps[0].origin.touches(cursor));
      CHECK(jumps[0].selection == marked.spans.back());
      CHECK(marked.slice(jumps[0].target) == "state \"Run\" {}");
      CHECK(referencedSpans(marked, cursor, Declarations::Include) == marked.spans);
      CHECK(referencedSpans(marked, cursor, Declarations::Omit) == uses);
      CHECK(highlights(marked.workspace, marked.file, cursor).back().declares);
    }
  }
}

TEST_CASE("Params, states and any are apart") {
  for (
      const std::string_view fixture : {
          R"(controller { param "«any»" kind=bool {} state "A" {} transition "any" to=A { cond "«a‸ny»" {} } })",
          R"(controller { param "any" {} transition "«a‸ny»" to=A {} transition "«any»" to="any" {} })",
          R"(controller { transition "«Gh‸ost»" to="«Ghost»" {} })",
          R"(controller { state "«\u0041»" {} entry=«A‸» })",
          R"(controller { sta‸te "A" {} })",
          R"(anim { track "A‸" {} track "A" {} })",
      }) {
    const MarkedFile marked(fixture);
    CHECK(referencedSpans(marked, marked.cursor(), Declarations::Include) == marked.spans);
  }
}

TEST_CASE("The type definition is a param's kind, a state's clip or a track's kind") {
  for (const std::string_view fixture : {
           R"(controller { param "P" kind=«float» {} transition "A" to=A { cond "‸P" {} } })",
           R"x(controller { entry="‸A" state "A" clip=«asset("0")» {} })x",
           R"(anim { track "" kind=«vec2» { key t=0 ‸v=[0, 0] {} } })",
       }) {
    const MarkedFile marked(fixture);
    CHECK(typeDefinition(*marked.file.document(), marked.cursor()).value().selection == marked.span());
  }
}

TEST_CASE("The implementations are the transitions that leave a state or read a param") {
  for (
      const std::string_view fixture : {
          R"(controller { state "‸A" {} «transition "A" to=B» {} transition "B" to=A {} })",
          R"(controller { param "‸P" {} «transition "A" to=B» { cond "P" {} cond "P" {} } transition "P" {} })",
          R"(controller { «transition "‸any" to=B» {} transition "B" to=A {} })",
      }) {
    const MarkedFile marked(fixture);
    const std::vector<Jump> jumps = implementations(*marked.file.document(), marked.cursor());
    REQUIRE(jumps.size() == 1);
    CHECK(jumps[0].selection == marked.span());
  }
}
