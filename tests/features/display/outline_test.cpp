#include "features/display/outline.hpp"
#include "support/catch.hpp"
#include "support/marked_file.hpp"

using namespace aetext;
using namespace aetext::features;
using namespace aetext::testing;

namespace {

std::string outlineAsText(std::string_view fixture) {
  std::string lines;
  const MarkedFile marked(fixture);
  visitOutline(marked.workspace, marked.file, [&](const OutlineEntry& entry) {
    CHECK(entry.span.start <= entry.selection.start);
    CHECK(entry.selection.end <= entry.span.end);
    lines += std::string(entry.depth, '-') + std::string(entry.name);
    lines += entry.detail.empty() ? "|" : " (" + std::string(entry.detail) + ")|";
  });
  return lines;
}

} // namespace

TEST_CASE("The outline has an entry for each block") {
  CHECK(outlineAsText(R"(controller { entry=A param "P" kind=int {} state "A\"" {} state " " {}
                           transition "A" to=B { cond "P" op=gt value=1 {} } })") ==
        "controller|-P (int)|-A\" (state)|-state (state)|-A → B|--P (op=gt value=1)|");
  CHECK(outlineAsText(R"(anim { track "Arm" prop="a.b" kind=vec2 { key t=0.5 v=[1, 2] {} }
                           frames {} event t=1 name="step" {} })") ==
        "anim|-Arm: a.b (vec2)|--t=0.5 ([1, 2])|-frames|-step (t=1)|");
  CHECK(outlineAsText(R"(scene { node "c0" name="Hero" { transform {} component "Body" {} } })") ==
        "scene|-Hero (node)|--transform|--Body (component)|");
  CHECK(outlineAsText("controller {\n  state \"A\n  state\n") == "controller|-A (state)|-state (state)|");
  CHECK(outlineAsText("").empty());
}

TEST_CASE("A name of which nothing can be seen gives way to the block's") {
  for (const std::string name : {"\u00A0", " \u2003\u3000", "\u200B", "\\uFEFF", "\\u0001", "\u2028"}) {
    CHECK(outlineAsText("controller { state \"" + name + "\" {} }") == "controller|-state (state)|");
    CHECK(outlineAsText("scene { node name=\"" + name + "\" {} }") == "scene|-node (node)|");
  }
  CHECK(outlineAsText("controller { state \"\u00A0é\" {} }") == "controller|-\u00A0é (state)|");
}
