#include "features/review/changed_graph.hpp"
#include "features/review/reviewed.hpp"
#include "features/views/graph_export.hpp"
#include "support/marked_project.hpp"
#include "support/nested_samples.hpp"
#include "support/strings.hpp"

namespace aetext::testing {
namespace {

using Rewordings = std::vector<std::pair<std::string, std::string>>;

std::string reworded(std::string text, const Rewordings& changes) {
  for (const auto& [from, to] : changes) {
    REQUIRE(mentions(text, from));
    text = replaceAll(text, from, to);
  }
  return text;
}

/// The review of `changes` to a text of the usual game.
Lines reviewOfRewording(const std::string& text, const Rewordings& changes) {
  const std::string prefab =
      "prefab { node " + sampleId(21) + " name=\"Fox\" { node " + sampleId(22) + " name=\"Tail\" {} } }";
  const MarkedProject game(Files{{"prefabs/fox.aeprefab", prefab}});
  return reviewed(withIds(text), withIds(reworded(text, changes)), game.workspace.projects().front());
}

constexpr const char* reviewedController = R"(controller version=1 {
  param "Speed" kind=float {}
  param "Dash" kind=trigger {}
  state "Walk" clip=${idle.aeanim} pos=[0, 0] {}
  state "Run" pos=[220, 0] {}
  state "Roll" speed=2 pos=[440, 0] {}
  transition "Walk" to="Run" { cond "Speed" op=gt value=3 {} }
  transition "Run" to="Walk" { cond "Speed" op=lt value=2.8 {} }
  transition "Run" to="Roll" { cond "Dash" {} }
  transition "Roll" to="Run" exitTime=1 {}
})";

Lines controllerReview(const Rewordings& changes) {
  return reviewOfRewording(reviewedController, changes);
}

} // namespace

TEST_CASE("a review tells a rename once, and counts the boxes") {
  CHECK(controllerReview({{"Roll", "Dodge"}, {"2.8", "2.5"}, {"0, 0]", "0, 110]"}}) ==
        Lines{"Roll is now Dodge", "Run → Walk: Speed < 2.8 is now Speed < 2.5", "3 boxes moved"});
  CHECK(controllerReview({{"Speed", "Pace"}}) == Lines{"param Speed is now Pace"});
}

TEST_CASE("layout, spelling and a default that is written out are no change") {
  CHECK(controllerReview(
            {{"\n  ", "\r\n\t"}, {"speed=2", "speed=2.0"}, {"exitTime=1", "duration=0 exitTime=1"}})
            .empty());
}

TEST_CASE("a review tells of priority") {
  const std::string slow = "  transition \"Run\" to=\"Walk\" { cond \"Speed\" op=lt value=2.8 {} }\n";
  const std::string last = "  transition \"Roll\"";
  CHECK(controllerReview({{slow, ""}, {last, slow + last}}) ==
        Lines{"priority: Run → Roll is now tried before Run → Walk"});
  CHECK(controllerReview({{slow, "transition \"Run\" to=\"Run\" exitTime=2 {}\n" + slow}}) ==
        Lines{"added transition Run → Run with exitTime=2; tried before Run → Walk"});
  // It has passed only a transition of another state.
  CHECK(controllerReview({{slow, ""}, {"  transition \"Walk\"", slow + "  transition \"Walk\""}}).empty());
}

TEST_CASE("a review tells that another state is now the first, and so the entry") {
  CHECK(controllerReview({{"  state \"Walk\"", "state \"Born\" {} state \"Walk\""}}) ==
        Lines{"the machine now starts in Born, not in Walk", "added state Born"});
}

TEST_CASE("a review names assets, targets and conds") {
  CHECK(controllerReview({{"idle.aeanim", "run.aeanim"}}) ==
        Lines{"Walk: clip idle.aeanim is now run.aeanim"});
  CHECK(controllerReview({{"to=\"Run\" exitTime", "to=\"Walk\" exitTime"}}) ==
        Lines{"Roll → Run is now Roll → Walk"});
  CHECK(controllerReview({{"cond \"Dash\" {}", ""}}) == Lines{"Run → Roll: removed cond Dash"});
}

TEST_CASE("a review of a clip names tracks, keys and the sprites that changed") {
  const std::string clip = R"(anim length=1 {
    frames "" { sprites=[${hero.png#a}, ${hero.png#a}, ${hero.png#a}, ${hero.png#a}, ${hero.png#a} ] }
    track "Arm" prop="transform.rotation" kind=float32 { key t=0 v=1 {} key t=0.5 v=2 {} }
    event t=0.25 name="Hit" {}
  })";
  CHECK(reviewOfRewording(clip, {{"a} ]", "b}]"}, {"v=2", "v=3"}, {"0.25", "0.3"}}) ==
        Lines{"frames: sprites […, hero.png#a, hero.png#a] is now […, hero.png#a, hero.png#b]",
              "track Arm transform.rotation › key at 0.5 s: v 2 is now 3",
              "event Hit at 0.25 s is now event Hit at 0.3 s"});
}

TEST_CASE("a review of a scene names nodes, also those of prefabs") {
  const std::string hat = "node " + sampleId(3) + " name=\"Hat\" {}";
  const std::string scene = "scene { node " + sampleId(1) + " name=\"Hero\" { " + hat +
                            " component \"game.Aim\" { at=node(" + sampleId(1) + ") } } node " + sampleId(2) +
                            " prefab=${fox.aeprefab} { override " + sampleId(22) +
                            " prop=\"transform.rotation\" value=1 {} }\n}";
  CHECK(reviewOfRewording(scene, {{"value=1", "value=2"}}) ==
        Lines{"Fox › override Tail transform.rotation: value 1 is now 2"});
  CHECK(reviewOfRewording(scene, {{"node(" + sampleId(1), "node(" + sampleId(3)}}) ==
        Lines{"Hero › game.Aim: at Hero is now Hero/Hat"});
  CHECK(reviewOfRewording(scene, {{hat, ""}, {"\n}", hat + "}"}, {"Hero", "Ann"}}) ==
        Lines{"Hero is now Ann", "Hero/Hat moved to the top"});
}

TEST_CASE("the picture of a review has just the changed part") {
  const std::string text = withIds(reviewedController);
  const language::Document before(text);
  const language::Document after(
      reworded(text, {{"Roll", "<b>"},
                      {"  transition \"Walk\" to=\"Run\" { cond \"Speed\" op=gt value=3 {} }\n", ""}}));
  const features::Review review = features::reviewOf(before, after, [] { return nullptr; });
  CHECK(features::toMermaid(features::markedPartOf(features::changedGraphOf(before, after, review).graph)) ==
        R"x(flowchart TD
  n0("#60;b> #40;was Roll#41;")
  n1("Walk")
  n2("Run")
  n1 -->|"Speed > 3<br>#40;removed#41;"| n2
  style n0 stroke-width:3px,stroke:#218bff
  linkStyle 0 stroke-width:3px,stroke:#e5534b,stroke-dasharray:5 4
)x");
}

} // namespace aetext::testing
