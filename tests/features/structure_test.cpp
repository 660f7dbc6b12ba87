#include "features/colors.hpp"
#include "features/folding.hpp"
#include "features/on_type_formatting.hpp"
#include "features/outline.hpp"
#include "features/selection_ranges.hpp"
#include "features/semantic_tokens.hpp"

#include "support/catch.hpp"
#include "support/marked_document.hpp"

using namespace aetext;
using namespace aetext::features;
using namespace aetext::testing;

namespace {

std::string outlineAsText(std::string_view fixture) {
  std::string lines;
  visitOutline(MarkedDocument(fixture).document, [&](const OutlineEntry& entry) {
    CHECK(entry.span.start <= entry.selection.start);
    CHECK(entry.selection.end <= entry.span.end);
    lines += std::string(entry.depth, '-') + std::string(entry.name);
    lines += entry.detail.empty() ? "|" : " (" + std::string(entry.detail) + ")|";
  });
  return lines;
}

std::string tokensAsText(std::string_view fixture, TokenScope scope = TokenScope::Everything) {
  const MarkedDocument marked(fixture);
  const Span range = marked.spans.empty() ? marked.whole() : marked.span();
  std::string words;
  for (const SemanticToken& token : semanticTokens(marked.document, range, scope)) {
    words +=
        marked.slice(token.span) + ":" + std::string(tokenTypeNames.at(static_cast<std::size_t>(token.type)));
    words += token.declares ? "! " : " ";
  }
  return words;
}

std::string afterTyping(char typed, std::string_view fixture) {
  const MarkedDocument marked(fixture);
  return applyEdits(marked.text, formatOnType(marked.document, marked.cursor(), typed));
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

TEST_CASE("Blocks and lists fold, and their closing lines stay in view") {
  for (const std::string_view lineEnd : {"\n", "\r\n", "\r"}) {
    const MarkedDocument marked(withLetter(
        "anim {@  frames {@    sprites=[@      a,@      b]@  }@  event {}@  event {@  }@}@", lineEnd));
    CHECK(folds(marked.document) == std::vector<Fold>{{0, 8}, {1, 4}, {2, 4}});
  }
  CHECK(folds(MarkedDocument("").document).empty());
}

TEST_CASE("A selection grows from the word to the file") {
  const MarkedDocument marked("««controller { ««transition \"é\" «to=«\"«R‸un»\"»»» {}» }»\n»");
  CHECK(selectionRanges(marked.document, marked.cursor()) ==
        std::vector<Span>(marked.spans.rbegin(), marked.spans.rend()));
}

TEST_CASE("Tokens tell states, params, triggers and any apart") {
  CHECK(tokensAsText(R"(controller { entry=A param "P" kind=int {} param "走" kind=trigger {} state "A" {}
                          transition "any" to="A" { cond "P" {} cond "走" {} } })",
                     TokenScope::Symbols) ==
        R"(A:class "P":parameter! "走":event! "A":class! "any":macro "A":class "P":parameter "走":event )");
}

TEST_CASE("Tokens colour every word of any file") {
  CHECK(
      tokensAsText(R"x(scene v=1 { state "é" { a=[#ffffffff, true] b={ c=near } d=node("1") } })x") ==
      R"(scene:keyword v:property 1:number state:keyword "é":string a:property #ffffffff:number true:keyword )"
      R"(b:property c:property near:enumMember d:property node:function "1":string )");
  CHECK(tokensAsText("a { /* b\r\nc */ d {} }") == "a:keyword /* b:comment c */:comment d:keyword ");
  CHECK(tokensAsText("a { b {} «c { d=1» e=2 } f {} }") == "c:keyword d:property 1:number ");
}

TEST_CASE("Colour values have swatches, and other lists have none") {
  const MarkedDocument marked(R"(anim {
  track "é" kind=color { key v=«[1, 0.5, 0, 2]» in=[0, 0, 0, 0] {} key v=«#FF000080» {} key v=#ff0000 {} }
  track "#ffffffff" kind=vec4 { key v=[1, 1, 1, 1] {} }
})");
  const std::vector<Swatch> found = swatches(marked.document);
  REQUIRE(found.size() == 2);
  CHECK(found[0].span == marked.spans[0]);
  CHECK(found[0].color == Rgba{1, 0.5, 0, 1});
  CHECK(found[1].span == marked.spans[1]);
  CHECK(found[1].color == Rgba{1, 0, 0, 128 / 255.0});

  using Spellings = std::vector<std::string>;
  const Rgba picked{1, 1 / 3.0, 0, 1};
  CHECK(colorSpellings(marked.document, found[0].span, picked) == Spellings{"[1, 0.333, 0, 1]", "#ff5500ff"});
  CHECK(colorSpellings(marked.document, found[1].span, picked) == Spellings{"#FF5500FF", "[1, 0.333, 0, 1]"});

  const MarkedDocument scene("scene { tint=«#00000000» }");
  CHECK(swatches(scene.document).size() == 1);
  CHECK(colorSpellings(scene.document, scene.span(), picked) == Spellings{"#ff5500ff"});
}

TEST_CASE("A new line is indented for the block that it is in") {
  CHECK(afterTyping('\n', "a {\n\tb {\n‸\n\t}\n}") == "a {\n\tb {\n\t\t\n\t}\n}");
  CHECK(afterTyping('\n', "a {\n  b {}\n      ‸\n}") == "a {\n  b {}\n  \n}");
  CHECK(afterTyping('\n', "a {\n  b {\n‸}\n}") == "a {\n  b {\n  }\n}");
  CHECK(afterTyping('\n', "a {}\n‸") == "a {}\n");
}

TEST_CASE("A closing brace lays out its block alone") {
  CHECK(afterTyping('}', "a {\n  b  x = 1 {\n  c=2\n    }‸\n  d  {}\n}\n") ==
        "a {\n  b x=1 {\n    c=2\n  }\n  d  {}\n}\n");
  CHECK(afterTyping('}', "a {\n  b x= {\n    }‸\n}\n") == "a {\n  b x= {\n  }\n}\n");
  CHECK(afterTyping('}', "a  x=\"}‸\" {}\n") == "a  x=\"}\" {}\n");
}
