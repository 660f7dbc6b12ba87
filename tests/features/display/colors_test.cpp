#include "features/display/colors.hpp"
#include "support/catch.hpp"
#include "support/marked_document.hpp"

using namespace aetext;
using namespace aetext::features;
using namespace aetext::testing;

TEST_CASE("Colour values have swatches, and other lists have none") {
  const MarkedDocument marked(R"(anim {
  track "é" kind=color { key v=«[1, 0.5, 0, 2]» in=[0, 0, 0, 0] {} key v=«#FF000080» {} key v=#ff0000 {} }
  track "#ffffffff" kind=vec4 { key v=[1, 1, 1, 1] {} }
})");
  const std::vector<Swatch> found = swatches(marked.document);
  REQUIRE(found.size() == 2);
  CHECK(found[0].span == marked.spans[0]);
  CHECK(hexSpelling(found[0].color) == "#ffbc00ff");
  CHECK(found[1].span == marked.spans[1]);
  CHECK(hexSpelling(found[1].color) == "#ff000080");

  using Spellings = std::vector<std::string>;
  const Rgba picked{1, 1 / 3.0, 0, 1};
  CHECK(colorSpellings(marked.document, found[0].span, picked) == Spellings{"[1, 0.091, 0, 1]", "#ff1700ff"});
  CHECK(colorSpellings(marked.document, found[1].span, picked) == Spellings{"#FF1700FF", "[1, 0.091, 0, 1]"});

  const MarkedDocument scene("scene { tint=«#00000000» }");
  CHECK(swatches(scene.document).size() == 1);
  CHECK(colorSpellings(scene.document, scene.span(), picked) == Spellings{"#ff5500ff"});
}

TEST_CASE("A key's colour is linear, and a scene's is sRGB") {
  const auto shownFor = [](const std::string& fixture) {
    return hexSpelling(swatches(MarkedDocument(fixture).document).at(0).color);
  };
  const auto keyOf = [](const std::string& value) {
    return "anim { track kind=color { key v=" + value + " {} } }";
  };
  CHECK(shownFor("scene { tint=#808080ff }") == "#808080ff");
  CHECK(shownFor(keyOf("[0.216, 0.216, 0.216, 0.5]")) == "#80808080");
  CHECK(shownFor(keyOf("#373737ff")) == "#808080ff");

  const MarkedDocument marked(keyOf("«[0, 0, 0, 0]»"));
  for (int level = 0; level < 256; ++level) {
    const Rgba picked{level / 255.0, 0, 1, level / 255.0};
    CHECK(shownFor(keyOf(colorSpellings(marked.document, marked.span(), picked).front())) ==
          hexSpelling(picked));
  }
}
