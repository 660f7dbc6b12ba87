#include "support/catch.hpp"
#include "support/marked.hpp"

#include <aetext/parser/encoding.hpp>
#include <aetext/parser/literals.hpp>

using namespace aetext;
using namespace aetext::syntax;

namespace {

std::string pathAtCursor(std::string_view fixture) {
  const testing::Marked marked(fixture);
  const Tree tree(marked.text);
  std::string path;
  for (const Node node : tree.pathAt(marked.cursor())) {
    path += node == tree.root() ? "" : "|" + std::string(node.text());
  }
  return path;
}

} // namespace

TEST_CASE("Columns count in the unit that is asked for, also on a long line") {
  for (const Offset padding : {0U, 3000U}) {
    const Text text("a\r\n" + std::string(padding, ' ') + "é攻👋x\rb");
    const auto x = static_cast<Offset>(text.bytes().find('x'));
    for (const auto& [unit, column] : {std::pair(ColumnUnit::Utf8, 9U), std::pair(ColumnUnit::Utf16, 4U),
                                       std::pair(ColumnUnit::Utf32, 3U)}) {
      CHECK(text.position(x, unit) == Position{1, padding + column});
      CHECK(text.offset({1, padding + column}, unit) == x);
    }
    CHECK(text.lineCount() == 3);
  }
}

TEST_CASE("A position out of range is clamped") {
  const Text text("ab\r\n👋");
  CHECK(text.offset({0, 999}, ColumnUnit::Utf16) == 2);
  CHECK(text.offset({1, 1}, ColumnUnit::Utf16) == 4);
  CHECK(text.offset({7, 0}, ColumnUnit::Utf16) == text.size());
  CHECK(text.lineEnding() == "\r\n");
}

TEST_CASE("Saved encodings are decoded as an editor shows them") {
  using namespace std::string_literals;
  CHECK(decodeText("\uFEFFa {}").text == "a {}");
  CHECK(decodeText("\xFF\xFE\x61\0\x3D\xD8\x4B\xDC"s).text == "a👋");
  CHECK(decodeText("\xFE\xFF\0\x61\0/\0/\0\xE9"s).text == "a//é");
  CHECK(decodeText("\0\x61\0\xE9"s).encoding == Encoding::Utf8);
  for (const std::string& malformed : {"\xFF\xFE\x61"s, "\xFF\xFE\x3D\xD8"s, "\xFF\xFE\x4B\xDC\x61\0"s}) {
    CHECK(decodeText(malformed).text == malformed);
    CHECK(Tree(malformed).errors().at(0).kind == ErrorKind::Utf16);
  }
}

TEST_CASE("Strings decode as in the engine, and quote back") {
  const Tree tree(R"(a "\u00e9\ud83d\t\"\\" {})");
  const std::string word = wordValue(tree.root().label());
  CHECK(word == "é\uFFFD\t\"\\");
  CHECK(wordValue(Tree("a " + quote(word + "\n\r") + " {}").root().label()) == word + "\n\r");
  CHECK(isBareWord("Punch.2"));
  CHECK_FALSE(isBareWord("asset"));
}

TEST_CASE("Numbers read and print exactly") {
  CHECK(parseNumber("-.5") == -0.5);
  CHECK(parseNumber("0.1") == 0.1);
  CHECK(parseNumber("0.30000000000000004") == 0.1 + 0.2);
  CHECK(parseNumber("+1.e3") == 1000);
  CHECK(parseNumber("1e-999") == 0);
  for (const std::string_view bad : {"", "-", "1e", "1e999", "1f", "inf"}) {
    CHECK_FALSE(parseNumber(bad));
  }
  CHECK(formatNumber(0.1F) == "0.1");
  CHECK(formatNumber(-220.0) == "-220");
  CHECK(formatNumber(1e20) == "1e+20");
}

TEST_CASE("A block gives its parts, and the first of a repeated pair") {
  const Tree tree(R"(a { b "c" d=1 d=2 { d=[3, 4] e {} } })");
  const Block block(tree.member(1));
  CHECK(block.label().text() == "\"c\"");
  CHECK(tree.text().slice(block.headSpan()) == R"(b "c" d=1 d=2)");
  CHECK(block.attribute("d").value().text() == "1");
  CHECK(listItems(block.field("d").value()).size() == 2);
  CHECK_FALSE(block.field("e").value().child(Kind::Int));
  CHECK(tree.blockAt(block.span().start) == block);
}

TEST_CASE("The path to an offset prefers a word to punctuation") {
  CHECK(pathAtCursor("a { b c‸=1 {} }") == "|b c=1 {}|c=1|c");
  CHECK(pathAtCursor("a { b c=‸1 {} }") == "|b c=1 {}|c=1|1");
  CHECK(pathAtCursor("a { b c=1 ‸ {} }") == "|b c=1  {}");
  CHECK(pathAtCursor("a { b {} ‸ }").empty());
}
