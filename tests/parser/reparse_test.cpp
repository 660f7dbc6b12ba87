#include "support/catch.hpp"
#include "support/nested_samples.hpp"
#include "support/samples.hpp"

#include <aetext/parser/tree_text.hpp>

using namespace aetext;
using namespace aetext::syntax;

namespace {

/// Every byte that no token holds must be white space, or lie under an error.
bool accountsForEveryByte(const Tree& tree) {
  std::string rest(tree.text().bytes());
  const auto blank = [&](Span span) { rest.replace(span.start, span.size(), span.size(), ' '); };
  tree.forEachToken({0, tree.text().size()}, [&](Node token) { blank(token.span()); });
  for (const auto& errors : {tree.errors(), tree.foreignText()}) {
    for (const SyntaxError& error : errors) {
      blank(error.span);
    }
  }
  return rest.find_first_not_of(" \t\r\n") == std::string::npos;
}

std::string longController() {
  std::string text = "controller version=1 {\n";
  for (int state = 0; state < 12'500; ++state) {
    const std::string name = "\"State" + std::to_string(state) + "\"";
    text.append("  state ").append(name).append(" pos=[1, 2] {}\n");
    text.append("  transition ").append(name).append(" to=\"State0\" {\n    cond \"Go\" {}\n  }\n");
  }
  return text + "}\n";
}

/// The nodes that lie within `span`, as they would be if they had moved.
void describeWithin(Node node, Span span, Offset moved, unsigned depth,
                    std::vector<std::array<unsigned, 5>>& all) {
  const Span where = node.span();
  if (depth > 0 && span.start <= where.start && where.end <= span.end) {
    all.push_back(
        {static_cast<unsigned>(node.kind()), where.start + moved, where.size(), depth, node.damaged()});
  }
  for (const Node child : node.children()) {
    describeWithin(child, span, moved, depth + 1, all);
  }
}

/// The nodes on both sides of a stretch.
auto describeAround(const Tree& tree, Span stretch) {
  std::vector<std::array<unsigned, 5>> all;
  describeWithin(tree.root(), {0, stretch.start}, 0, 0, all);
  describeWithin(tree.root(), {stretch.end, tree.text().size()}, 0 - stretch.end, 0, all);
  return all;
}

/// Puts lines that are indented too little above the line with that word.
Splice pasteBefore(std::string_view word, Tree& tree) {
  const std::string_view text = tree.text().bytes();
  const auto start = static_cast<Offset>(text.rfind('\n', text.find(word)) + 1);
  return tree.edit(Span::at(start), "node \"a\" {\n  transform {\nposition=[1, 2]\n  }\n}\nnode \"b\" {}\n");
}

} // namespace

TEST_CASE("A tree prints back any bytes") {
  std::mt19937 random(1);
  for (int round = 0; round < 1500; ++round) {
    std::string text;
    for (auto count = random() % 30; count > 0; --count) {
      if (random() % 5 == 0) {
        text += static_cast<char>(random());
      } else {
        text += testing::typedPieces[random() % testing::typedPieces.size()];
      }
    }
    const Tree tree(text);
    INFO(text);
    REQUIRE(print(tree) == text);
    REQUIRE(accountsForEveryByte(tree));
    REQUIRE(tree.hasErrors() == !tree.errors().empty());
  }
}

TEST_CASE("After any edits a tree equals a fresh parse") {
  std::mt19937 random(2);
  for (int round = 0; round < 250; ++round) {
    std::string text(round % 2 == 0 ? testing::sampleController : testing::sampleClip);
    Tree tree(text);
    for (int step = 0; step < 12; ++step) {
      const testing::RandomEdit edit = testing::randomEdit(random, text.size());
      const MemberIndex before = tree.memberCount();
      INFO(text << "\nreplace " << edit.start << ".." << edit.end << " by " << edit.text);
      text.replace(edit.start, edit.end - edit.start, edit.text);
      const Splice splice = tree.edit({edit.start, edit.end}, edit.text);
      const Tree fresh(text);
      REQUIRE(dump(tree) == dump(fresh));
      REQUIRE(print(tree) == text);
      REQUIRE(accountsForEveryByte(tree));
      REQUIRE(before - splice.removed + splice.added == tree.memberCount());
      REQUIRE(tree.text().lineCount() == fresh.text().lineCount());
      const auto probe = static_cast<Offset>(random() % (text.size() + 1));
      REQUIRE(tree.text().position(probe, ColumnUnit::Utf16) ==
              fresh.text().position(probe, ColumnUnit::Utf16));
    }
  }
}

TEST_CASE("A keystroke in 50,000 lines lexes only the members around it") {
  Tree tree(longController());
  REQUIRE(tree.text().lineCount() > 50'000);
  const auto find = [&](std::string_view piece) {
    return static_cast<Offset>(tree.text().bytes().find(piece));
  };
  const Offset middle = find("state \"State6000\"");
  const auto requireLocal = [&](Span span, std::string_view typed) {
    const std::string old(tree.text().slice(span));
    INFO("'" << old << "' becomes '" << typed << "'");
    const Splice splice = tree.edit(span, typed);
    CHECK(splice.bytesLexed < 400);
    CHECK(splice.removed <= 3);
    for (const SyntaxError& error : tree.errors()) {
      CHECK(error.span.touches({span.start - std::min(span.start, 60U), span.end + 60}));
    }
    CHECK(tree.edit({span.start, span.start + static_cast<Offset>(typed.size())}, old).bytesLexed < 400);
    CHECK_FALSE(tree.hasErrors());
  };
  for (const std::string_view typed : {"x", "\"", "[", "{", "(", "}", "\\"}) {
    for (const Offset place : {middle + 9, middle + 18, middle + 22, find("version") + 9}) {
      requireLocal(Span::at(place), typed);
    }
  }
  const auto closingBrace = static_cast<Offset>(tree.text().bytes().find("\n  }", middle) + 3);
  requireLocal({closingBrace, closingBrace + 1}, "");
}

TEST_CASE("Edits of nested blocks give a fresh parse, and change nothing outside the splice") {
  std::mt19937 random(3);
  for (int round = 0; round < 60; ++round) {
    Tree tree(testing::sampleScene(3, round % 4 == 3 ? "" : "  "));
    if (round % 4 == 1) {
      pasteBefore("Item1", tree);
    }
    testing::Typist typist(random);
    for (int step = 0; step < 12; ++step) {
      const Tree old = tree;
      const TextEdit edit = typist.next(tree.text());
      INFO(old.text().bytes() << "\nreplace " << edit.span.start << ".." << edit.span.end << " by "
                              << edit.text);
      const Splice splice = tree.edit(edit.span, edit.text);
      REQUIRE(dump(tree) == dump(Tree(std::string(tree.text().bytes()))));
      REQUIRE(describeAround(tree, splice.after) == describeAround(old, splice.before));
    }
  }
}

TEST_CASE("The children from an offset on are those that end after it") {
  const Tree tree(testing::sampleScene(3));
  for (Offset offset = 0; offset <= tree.text().size(); offset += 3) {
    for (const Node parent : tree.pathAt(offset / 2)) {
      Node wanted;
      for (const Node child : parent.children()) {
        wanted = !wanted && child.span().end > offset ? child : wanted;
      }
      const Children found = parent.childrenFrom(offset);
      REQUIRE((found.empty() ? Node() : *found.begin()) == wanted);
    }
  }
}

TEST_CASE("A keystroke under one parent lexes only the lines around it") {
  Tree tree(testing::sampleScene(1000));
  const std::string_view text = tree.text().bytes();
  const std::size_t places[] = {text.find("World"),   text.find("Item0"),
                                text.find("Item500"), text.find("Item999"),
                                text.find("Last"),    text.find("tint=", text.size() / 2) + 5};
  for (const std::size_t place : places) {
    for (const std::string_view typed : {"x", "\"", "\\"}) {
      INFO(typed << " at " << place);
      const auto start = static_cast<Offset>(place);
      const Splice splice = tree.edit(Span::at(start), typed);
      CHECK(splice.bytesLexed < 600);
      CHECK(splice.after.size() < 600);
      CHECK(tree.edit({start, start + 1}, "").bytesLexed < 600);
      CHECK_FALSE(tree.hasErrors());
    }
  }
}

TEST_CASE("A line at the margin ends no block that goes on below it") {
  Tree tree(testing::sampleScene(1000));
  const std::string_view text = tree.text().bytes();
  const auto start = static_cast<Offset>(text.rfind('\n', text.find("Item500")) + 1);
  for (const std::string_view typed : {"comp\n", "  comp\n", "node \"a\n", "transform {}\n", "a=[1, 2]\n"}) {
    INFO(typed);
    CHECK(tree.edit(Span::at(start), typed).bytesLexed < 600);
    CHECK(tree.errors().size() <= 1);
    CHECK(tree.edit({start, start + static_cast<Offset>(typed.size())}, "").bytesLexed < 600);
  }
}

TEST_CASE("Pasted lines that are indented too little cost no more, and nor does typing after that") {
  Tree tree(testing::sampleScene(1000));
  CHECK(pasteBefore("Item500", tree).bytesLexed < 600);
  CHECK_FALSE(tree.hasErrors());
  for (const std::string_view word : {"Item100", "osition=[1, 2]\n", "Item900"}) {
    for (const std::string_view typed : {"x", "\"", "\\"}) {
      INFO(typed << " at " << word);
      const auto start = static_cast<Offset>(tree.text().bytes().find(word));
      CHECK(tree.edit(Span::at(start), typed).bytesLexed < 600);
      CHECK(tree.errors().size() <= 2);
      CHECK(tree.edit({start, start + 1}, "").bytesLexed < 600);
    }
  }
}
