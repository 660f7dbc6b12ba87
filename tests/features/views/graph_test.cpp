#include "features/refactorings/controller_edits.hpp"
#include "features/views/graph.hpp"
#include "features/views/graph_edits.hpp"
#include "features/views/graph_export.hpp"
#include "support/catch.hpp"
#include "support/changes.hpp"
#include "support/marked_document.hpp"

using namespace aetext;
using namespace aetext::features;
using namespace aetext::testing;

namespace {

constexpr std::string_view walkerText = R"(controller version=1 {
  param "Pace" kind=float {}
  state "Stand" pos=[0, 0] {}
  state "Walk"   speed=2 {}
  transition "Stand" to="Walk" exitTime=0.5 duration=0.1 {
    cond "Pace" op=gt value=0.1 {}
  }
}
)";
constexpr language::Index standNode = 0;
constexpr language::Index walkNode = 1;
constexpr language::Index entryNode = 2;
constexpr language::Index anyNode = 3;

SourceFile walker() {
  return loneFile(walkerText);
}

std::string walkerAfter(const Change& change) {
  REQUIRE(change.refusal.empty());
  return textAfter(walker(), change);
}

std::string walkerWith(std::string_view old, std::string_view replacement) {
  std::string text(walkerText);
  return text.replace(text.rfind(old), old.size(), replacement);
}

} // namespace

TEST_CASE("the graph has the states, Entry and Any State, and conds in short form") {
  const SourceFile file = walker();
  const Graph graph = graphOf(*file.document());
  REQUIRE(graph.nodes.size() == 4);
  CHECK(graph.nodes[standNode].pos == language::Point{0, 0});
  CHECK_FALSE(graph.nodes[walkNode].pos);
  CHECK(file.text().slice(graph.nodes[walkNode].nameSpan) == "Walk");
  REQUIRE(graph.edges.size() == 2);
  CHECK(graph.edges[0].label == std::vector<std::string>{"Pace > 0.1", "after 50%"});
  CHECK(graph.edges[0].manner == std::vector<std::string>{"blend 0.1 s"});
  CHECK(graph.edges[1].from == entryNode);
  CHECK(graph.edges[1].to == standNode);
}

TEST_CASE("an undeclared state is one node, which keeps its arrows up") {
  const Graph graph = graphOf(language::Document(R"(controller {
  entry="Gone"
  state "A" {}
  transition "A" to="Gone" {}
  transition "Gone" to=
})"));
  REQUIRE(graph.nodes.size() == 4);
  CHECK(graph.nodes[3].kind == GraphNodeKind::Missing);
  REQUIRE(graph.edges.size() == 2);
  CHECK(graph.edges[0].to == 3);
  CHECK(graph.edges[1].to == 3);
}

TEST_CASE("moving a node changes only its position") {
  const SourceFile file = walker();
  CHECK(walkerAfter(moveNodes(file, {{standNode, {10.4, -0.2}}})) == walkerWith("[0, 0]", "[10, 0]"));
  CHECK(walkerAfter(moveNodes(file, {{walkNode, {1, 2}}})) == walkerWith("speed=2", "speed=2 pos=[1, 2]"));
  CHECK(walkerAfter(moveNodes(file, {{anyNode, {3, 4}}, {entryNode, {1, 2}}})) ==
        walkerWith("version=1", "version=1 entryPos=[1, 2] anyPos=[3, 4]"));
  CHECK(walkerAfter(moveNodes(file, {{standNode, {0, 0}}})) == walkerText);
  CHECK_FALSE(moveNodes(file, {{anyNode + 1, {0, 0}}}).refusal.empty());
}

TEST_CASE("a state is added after the others, under a free name") {
  const SourceFile file = walker();
  CHECK(walkerAfter(addStateNode(file, "Say \"hi\"", language::Point{5, 6})) ==
        walkerWith("speed=2 {}\n", "speed=2 {}\n  state \"Say \\\"hi\\\"\" pos=[5, 6] {}\n"));
  for (const char* name : {"", " ", "Swim ", "\u00A0Swim", "any", "Walk"}) {
    CHECK_FALSE(addStateNode(file, name, std::nullopt).refusal.empty());
  }
}

TEST_CASE("no connection makes a controller that the engine refuses") {
  std::string text(walkerText);
  for (const language::Index from : {standNode, walkNode, entryNode, anyNode}) {
    for (const language::Index to : {standNode, walkNode}) {
      text = textAfter(loneFile(text), connectNodes(loneFile(text), from, to));
    }
  }
  const language::Document connected(text);
  CHECK_FALSE(connected.hasErrors());
  CHECK(connected.controller()->transitions.size() == 7);
  CHECK(connected.controller()->entry == walkNode);
  CHECK_FALSE(connectNodes(loneFile(text), standNode, anyNode).refusal.empty());
}

TEST_CASE("a connection that would leave a dead transition waits for a new trigger") {
  const SourceFile file = loneFile(
      walkerWith("exitTime=0.5 duration=0.1 {\n    cond \"Pace\" op=gt value=0.1 {}\n  }", "exitTime=1 {}"));
  for (const language::Index from : {standNode, anyNode}) {
    const Change change = connectNodes(file, from, walkNode);
    const language::Document connected(textAfter(file, change));
    CHECK(mentions(change.notices.at(0), "ToWalk"));
    CHECK(connected.controller()->transitions.size() == 2);
    CHECK(mentions(connected.text().bytes(), "to=\"Walk\" {\n    cond \"ToWalk\" {}\n  }"));
    CHECK(std::ranges::count(connected.diagnostics(), language::Code::DeadTransition,
                             &language::Diagnostic::code) == 0);
  }
}

TEST_CASE("the entry is written once, and then replaced") {
  const std::string text = walkerAfter(setEntryNode(walker(), walkNode));
  CHECK(text == walkerWith("  param", "  entry=\"Walk\"\n  param"));
  CHECK(textAfter(loneFile(text), setEntryNode(loneFile(text), standNode)) ==
        walkerWith("  param", "  entry=\"Stand\"\n  param"));
}

TEST_CASE("deleting a state takes its transitions, but never the last state") {
  const std::string withoutTransition =
      std::string(walkerText.substr(0, walkerText.find("  transition"))) + "}\n";
  CHECK(walkerAfter(deleteTransition(walker(), 0)) == withoutTransition);
  const std::string text = walkerAfter(deleteStateNode(walker(), walkNode));
  CHECK_FALSE(testing::mentions(text, "Walk"));
  CHECK_FALSE(deleteStateNode(loneFile(text), standNode).refusal.empty());
}

TEST_CASE("around a syntax error only a sound state can be moved") {
  const SourceFile broken = loneFile(walkerWith("speed=2 {}", "speed=2 {"));
  CHECK(editsIn(moveNodes(broken, {{standNode, {1, 1}}}), "").size() == 1);
  CHECK_FALSE(deleteStateNode(broken, walkNode).refusal.empty());
  CHECK_FALSE(connectNodes(broken, standNode, walkNode).refusal.empty());
}

TEST_CASE("the exports name each state and arrow") {
  const Graph graph = graphOf(*walker().document());
  CHECK(toDot(graph) == R"(digraph controller {
  node [shape=box, style=rounded];
  n0 [label="Stand"];
  n1 [label="Walk"];
  n2 [label="Entry", shape=oval, style=dashed];
  n0 -> n1 [label="Pace > 0.1\nafter 50%\nblend 0.1 s"];
  n2 -> n0;
}
)");
  CHECK(toMermaid(graph) == R"(flowchart TD
  n0("Stand")
  n1("Walk")
  n2(["Entry"])
  n0 -->|"Pace > 0.1<br>after 50%<br>blend 0.1 s"| n1
  n2 --> n0
)");
}

TEST_CASE("a name that looks like markup stays text in the exports") {
  const Graph graph = graphOf(language::Document(R"(controller { state "<img src=x> \"a\\N&\n`é_b_" {} })"));
  CHECK(testing::mentions(toDot(graph), R"("&lt;img src=x> \"a\\N&amp;\n`é_b_")"));
  CHECK(testing::mentions(toMermaid(graph), R"("#60;img src=x> #34;a#92;N#38;#10;#96;é_b#95;")"));
}
