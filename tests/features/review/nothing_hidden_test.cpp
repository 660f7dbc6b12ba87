// A review never says "no change" of a change. The judges here use none of the code that compares.

#include "features/review/changed_graph.hpp"
#include "features/review/reviewed.hpp"
#include "support/nested_samples.hpp"
#include "support/samples.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>

namespace aetext::testing {
namespace {

std::vector<std::string> samplesToReview() {
  return {
      std::string(sampleController),
      std::string(sampleClip),
      sampleScene(4),
      R"(project version=1 { name="A" input version=2 { action { name=Jump type=button bind=["Key.A"] } } })",
      R"(material version=1 { params { glow=0.5 } })",
      R"(meta version=1 { id="00000000000000000000000000000001" sub "a" rect=[0, 0, 1, 1] {} })",
      R"(table version=1 { row "a" { cost=2 curve={ keys=[[0, 1]] } } row "b" { cost=3 } })",
      R"(tests version=1 { test "t" { press "A" {} wait seconds=1 {} } never "n" to=["B"] { cond "C" {} } })",
      R"(unknown "x" { deep a=1 { deeper "y" { b=[1, 2] } } })",
  };
}

void collectNodes(syntax::Node node, std::vector<syntax::Node>& all) {
  for (const syntax::Node child : node.children()) {
    all.push_back(child);
    collectNodes(child, all);
  }
}

/// Few names and values, so that two random ones are often alike, and twins abound.
std::vector<std::string> randomMembers(std::mt19937& random) {
  const auto pick = [&](std::string_view letters) { return letters[random() % letters.size()]; };
  std::vector<std::string> members = {"param \"P\" kind=int {}", "param \"Q\" kind=int {}"};
  for (const char state : {'A', 'B', 'C'}) {
    members.push_back(fmt::format("state \"{}\" speed={} {{}}", state, pick("12")));
  }
  while (members.size() < 10) {
    const char from = pick("AABCx");
    const char to = pick("ABC");
    const char duration = pick("12");
    const char param = pick("PQ");
    members.push_back(
        fmt::format(R"(transition "{}" to="{}" duration={} {{ cond "{}" op=gt value={} {{}} }})",
                    from == 'x' ? "any" : std::string(1, from), to, duration, param, pick("12")));
  }
  return members;
}

language::Document controllerOfMembers(const std::vector<std::string>& members) {
  return language::Document(fmt::format("controller {{\n{}\n}}", fmt::join(members, "\n")));
}

/// All that the machine goes by.
std::string behaviourOf(const language::Controller& controller) {
  std::vector<std::string> states;
  const auto waysOut = [&](std::span<const language::Index> indices) {
    std::string text;
    for (const language::Index index : indices) {
      const language::Transition& each = controller.transitions[index];
      text += fmt::format("{} {} {};", controller.names[each.toName], each.duration,
                          language::describe(controller, each.conds.front()));
    }
    return text;
  };
  for (language::Index state = 0; state < controller.states.size(); ++state) {
    states.push_back(fmt::format("{} {} {} {}", controller.stateName(state), controller.states[state].speed,
                                 state == controller.entry, waysOut(controller.outgoing.of(state))));
  }
  std::ranges::sort(states);
  return fmt::format("{} {}", fmt::join(states, "\n"), waysOut(controller.anyTransitions));
}

} // namespace

TEST_CASE("a review shows any new value or label, and any block or setting that came or went") {
  for (const std::string& text : samplesToReview()) {
    const syntax::Tree tree(text);
    std::vector<syntax::Node> nodes;
    collectNodes(tree.root(), nodes);
    for (const syntax::Node node : nodes) {
      const bool isWord = node.is(syntax::Kind::String);
      if (isWord || node.is(syntax::Kind::Int) || node.is(syntax::Kind::Float)) {
        const std::string edited =
            applyEdits(text, {{node.span(), isWord ? '"' + std::string(32, '7') + '"' : "7777"}});
        const std::string told = fmt::format("{}", fmt::join(reviewed(text, edited), "\n"));
        INFO(edited << told);
        CHECK((told.find("7777") != std::string::npos || told == "1 box moved" || node.text().size() == 34));
        CHECK(!told.empty());
      } else if (node.is(syntax::Kind::Block)) {
        const std::string edited = applyEdits(text, {{node.span(), ""}});
        INFO(edited);
        CHECK(!reviewed(text, edited).empty());
        CHECK(!reviewed(edited, text).empty());
        const Span end = Span::at(syntax::Block(node).headSpan().end);
        CHECK(!reviewed(text, applyEdits(text, {{end, " novel=1"}})).empty());
      }
    }
  }
}

TEST_CASE("a review is empty only if the machine does the same") {
  std::mt19937 random(17);
  unsigned changes = 0;
  for (unsigned round = 0; round < 400; ++round) {
    std::vector<std::string> members = randomMembers(random);
    const language::Document before = controllerOfMembers(members);
    const std::vector<std::string> others = randomMembers(random);
    for (auto edits = 1 + random() % 3; edits > 0; --edits) {
      const std::size_t place = 2 + random() % (members.size() - 2);
      const std::size_t other = 2 + random() % (members.size() - 2);
      if (random() % 2 == 0) {
        std::swap(members[place], members[other]);
      } else if (random() % 4 == 0) {
        members.erase(members.begin() + static_cast<std::ptrdiff_t>(place));
      } else {
        members[place] = others[place];
      }
    }
    const language::Document after = controllerOfMembers(members);
    const features::Review review = features::reviewOf(before, after, [] { return nullptr; });
    INFO(before.text().bytes() << after.text().bytes());
    if (behaviourOf(*before.controller()) != behaviourOf(*after.controller())) {
      ++changes;
      CHECK(!review.isEmpty());
      CHECK(!features::markedPartOf(features::changedGraphOf(before, after, review).graph).nodes.empty());
    }
  }
  CHECK(changes > 200);
}

TEST_CASE("a review sees which of two that compete comes last") {
  CHECK(!reviewed(R"(anim { track "" prop="a.b" { key t=0 v=1 {} key t=0 v=2 {} } })",
                  R"(anim { track "" prop="a.b" { key t=0 v=2 {} key t=0 v=1 {} } })")
             .empty());
  const auto sprite = [](const std::string& fields) {
    return "scene { node " + sampleId(1) + " { component \"engine.SpriteRenderer\" { " + fields + " } } }";
  };
  CHECK(!reviewed(sprite("flipX=true"), sprite("flipX=true flipX=false")).empty());
}

} // namespace aetext::testing
