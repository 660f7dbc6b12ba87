#include "features/markdown.hpp"
#include "features/navigation/hover.hpp"
#include "schema/formats.hpp"
#include "support/catch.hpp"
#include "support/marked_file.hpp"

using namespace aetext;
using namespace aetext::features;
using namespace aetext::testing;

namespace {

constexpr std::string_view hoveredController = R"(controller {
  param "‸Speed" kind=float default=0.5 {}
  param "Hit" kind=trigger {}
  state "‸Idle" {}
  state "Run" {}
  state "Hurt" {}
  ‸transition "Idle" to="Run" duration=0.2 exitTime=0.5 { cond "Speed" op=gt value=0.1 {} }
  ‸transition "Run" to="Idle" exitTime=1 {}
  ‸transition "‸any" to="Hurt" interrupt=true { cond "Hit" {} }
})";

std::string plainHover(std::string_view fixture, std::size_t cursor = 0) {
  const MarkedFile marked(fixture);
  const std::optional<Hover> shown = hover(marked.workspace, marked.file, marked.cursors.at(cursor));
  return shown ? stripMarkdown(shown->markdown) : "";
}

std::vector<const schema::BlockSpec*> animationSpecs() {
  std::vector<const schema::BlockSpec*> specs = blocksUnder(schema::BlockType::Controller);
  for (const schema::BlockSpec* spec : blocksUnder(schema::BlockType::Anim)) {
    specs.push_back(spec);
  }
  return specs;
}

/// `block` inside the blocks that it belongs in.
std::string inItsPlace(const schema::BlockSpec& spec, const std::string& block) {
  for (const schema::BlockSpec* parent : animationSpecs()) {
    if (parent->child(spec.name) == &spec) {
      return inItsPlace(*parent, std::string(parent->name) + " { " + block + " }");
    }
  }
  return block;
}

std::string withProperty(const schema::BlockSpec& spec, schema::Place place, const std::string& pair) {
  const bool isField = place == schema::Place::Field;
  return inItsPlace(spec, std::string(spec.name) + (isField ? " { " + pair + " }" : " " + pair + " {}"));
}

} // namespace

TEST_CASE("Every block, property and choice of controllers and clips has a hover") {
  for (const schema::BlockSpec* each : animationSpecs()) {
    const schema::BlockSpec& spec = *each;
    CHECK(mentions(plainHover(inItsPlace(spec, "‸" + std::string(spec.name) + " {}")),
                   stripMarkdown(spec.help)));
    for (const schema::PropertySpec& property : spec.properties) {
      const std::string name(property.name);
      const std::string shown = plainHover(withProperty(spec, property.place, "‸" + name + "=1"));
      CHECK(mentions(shown, stripMarkdown(property.help)));
      CHECK(mentions(shown, "Type: "));
      CHECK(mentions(shown, property.fallback));
      for (const schema::Choice& choice : property.choices) {
        const std::string pair = name + "=‸" + std::string(choice.word);
        CHECK(mentions(plainHover(withProperty(spec, property.place, pair)), stripMarkdown(choice.help)));
      }
    }
  }
}

TEST_CASE("A param shows its kind, default and uses") {
  CHECK(plainHover(hoveredController, 0) == "param Speed\n\nfloat, default 0.5 · 1 use\n\nRead by:\n\n"
                                            "- Idle → Run: Speed > 0.1, after 0.5 plays");
}

TEST_CASE("A state shows its ways in and out") {
  CHECK(plainHover(hoveredController, 1) ==
        "state Idle\n\nentry · 1 in · 1 out (+1 through any)\n\nWays in:\n\n- Run → Idle: after 1 play\n\n"
        "Ways out, in the order they are tried:\n\n- any → Hurt: Hit\n"
        "- Idle → Run: Speed > 0.1, after 0.5 plays");
  CHECK(mentions(plainHover(hoveredController, 5), "- any → Hurt: Hit"));
}

TEST_CASE("A transition shows its rule as a sentence") {
  CHECK(
      mentions(plainHover(hoveredController, 2),
               "Goes from Idle to Run when Speed > 0.1, after 0.5 plays of the clip, blending for 0.2 s. It "
               "cannot fire during a blend."));
  CHECK(mentions(plainHover(hoveredController, 3), "to Idle after 1 play of the clip, without a blend."));
  CHECK(mentions(plainHover(hoveredController, 4),
                 "Goes from any other state to Hurt when Hit, without a blend. It can interrupt"));
}

TEST_CASE("A hover covers the word under the cursor") {
  for (const std::string_view letter : lettersOfEachWidth) {
    const MarkedFile marked(withLetter("controller { state \"«@‸@»\" «spe‸ed»=1 loop=«on‸ce» {} }", letter));
    for (std::size_t word = 0; word < marked.spans.size(); ++word) {
      CHECK(hover(marked.workspace, marked.file, marked.cursors[word]).value().span == marked.spans[word]);
    }
  }
  CHECK(plainHover("controller { ‸ }").empty());
  CHECK(plainHover("controller { entry=\"‸Ghost\" }").starts_with("entry"));
  CHECK(plainHover("scene { ‸state \"A\" {} }").empty());
}

TEST_CASE("A name stays text") {
  const MarkedFile marked(R"x(controller { state "‸<img src=x onerror=f()>" {} })x");
  CHECK(mentions(hover(marked.workspace, marked.file, marked.cursor()).value().markdown,
                 R"(\<img src=x onerror=f\(\)\>)"));
  CHECK(escapeMarkdown("[a](http://b) $(zap)\nwww.c") == R"(\[a\]\(http\://b\) \$\(zap\) www\.c)");
  CHECK(stripMarkdown("**" + escapeMarkdown("*a*`\\") + "** `b*`") == "*a*`\\ b*");
}
