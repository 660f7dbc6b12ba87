#include "language/reuse/kept_results.hpp"
#include "support/catch.hpp"
#include "support/nested_samples.hpp"

using namespace aetext;

namespace {

/// Each node's own text. Nodes tell their children whether they are called World.
class OwnTexts {
public:
  std::vector<std::string> of(const language::Document& document) {
    kept_.update(document, [&](syntax::Block block, language::OwnMembers members, bool inWorld) {
      ++reads;
      const bool isWorld = block.attribute("name").value().text() == "\"World\"";
      return Kept::Reading{members.empty() ? std::nullopt : std::optional(spell(block, members, inWorld)),
                           isWorld};
    });
    std::vector<std::string> all;
    kept_.forEach(
        [&](const std::string& text, Offset start) { all.push_back(std::to_string(start) + text); });
    return all;
  }

  int reads = 0;

private:
  using Kept = language::KeptResults<std::string, bool>;

  static std::string spell(syntax::Block block, language::OwnMembers members, bool inWorld) {
    std::string text = inWorld ? "+" : "-";
    text += block.label().text();
    for (const syntax::Node member : members) {
      text.append("|").append(member.text());
    }
    return text;
  }

  Kept kept_{"node"};
};

} // namespace

TEST_CASE("Kept results equal fresh ones after any edits") {
  std::mt19937 random(4);
  for (int round = 0; round < 40; ++round) {
    language::Document document(testing::sampleScene(8));
    testing::Typist typist(random);
    OwnTexts kept;
    for (int step = 0; step < 16; ++step) {
      const TextEdit edit = typist.next(document.text());
      document.edit(edit.span, edit.text);
      // Edits must also add up when nothing is asked between them.
      if (random() % 4 != 0) {
        INFO(document.text().bytes());
        REQUIRE(kept.of(document) == OwnTexts().of(document));
      }
    }
  }
}

TEST_CASE("A keystroke reads again only the blocks around it, unless their context changes") {
  language::Document document(testing::sampleScene(300));
  OwnTexts kept;
  const auto readsAfterTypingAt = [&](std::string_view piece) {
    kept.of(document);
    kept.reads = 0;
    document.edit(Span::at(static_cast<Offset>(document.text().bytes().find(piece))), "1");
    kept.of(document);
    return kept.reads;
  };
  for (const std::string_view piece :
       {"Item0", "Item150", "Item299", "Animator", "Last", "1\" name=\"World"}) {
    INFO(piece);
    CHECK(readsAfterTypingAt(piece) <= 6);
  }
  CHECK(readsAfterTypingAt("World") > 300);
}
