#include "features/colors.hpp"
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
