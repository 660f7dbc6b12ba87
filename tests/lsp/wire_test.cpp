// What goes over the wire: frames, JSON, batches of changes and URIs.

#include "lsp/framing.hpp"
#include "lsp/json.hpp"
#include "lsp/json_writer.hpp"
#include "lsp/text_changes.hpp"
#include "lsp/uri.hpp"
#include "support/catch.hpp"

#include <limits>
#include <random>

using namespace aetext::lsp;

namespace {

std::vector<Frame> framesOf(std::string_view stream, std::size_t pieceSize) {
  FrameReader reader;
  std::vector<Frame> frames;
  for (std::size_t at = 0; at < stream.size(); at += pieceSize) {
    reader.feed(stream.substr(at, pieceSize), frames);
  }
  return frames;
}

std::string decodedString(const std::string& content) {
  return JsonDocument::parse('"' + content + '"').value().root().string();
}

} // namespace

TEST_CASE("frames do not depend on how the stream is split") {
  const std::string stream = "Content-Length: 4\r\n\r\n\r\n\r\n"
                             "content-type: x\r\nCONTENT-LENGTH:  2 \r\n\r\n{}"
                             "\r\nContent-Length: 0\n\n"
                             "Content-Length: 268435457\r\n\r\n{\r\n\r\n" +
                             std::string(1000, 'x') +
                             "Content-Length: 1\r\n\r\n1"
                             "Content-Length: 1x\r\n\r\n[]"
                             "Content-Length: 2\r\n\r\n22"
                             "Content-Length: 268435456\r\n\r\nunfinished";
  const std::vector<Frame> expected = {{Frame::Kind::Message, "\r\n\r\n"}, {Frame::Kind::Message, "{}"},
                                       {Frame::Kind::Message, ""},         {Frame::Kind::TooLarge, ""},
                                       {Frame::Kind::Message, "1"},        {Frame::Kind::BadHeader, ""},
                                       {Frame::Kind::Message, "22"}};
  for (std::size_t pieceSize = 1; pieceSize <= stream.size(); ++pieceSize) {
    REQUIRE(framesOf(stream, pieceSize) == expected);
  }
}

TEST_CASE("ill-formed text is mended without moving a column") {
  CHECK(decodedString(R"(\ud83d\udc4b)") == "👋");
  CHECK(decodedString(R"(a\ud83db)") == "a\uFFFDb");
  CHECK(decodedString(R"(\udc4b\ud83d\ud83d\udc4b)") == "\uFFFD\uFFFD👋");
  CHECK(decodedString(R"(\\ud83d)") == R"(\ud83d)");
  CHECK(decodedString("\xED\xA0\xBD") == "\uFFFD");
  CHECK(decodedString("é\xE9 \xF0\x9F") == "é? ??");
}

TEST_CASE("only brackets outside strings count as depth") {
  const auto nested = [](std::size_t depth) { return std::string(depth, '[') + std::string(depth, ']'); };
  CHECK_FALSE(JsonDocument::parse(nested(JsonDocument::maxDepth)).value().tooDeep());
  CHECK(JsonDocument::parse(nested(JsonDocument::maxDepth + 1)).value().tooDeep());
  CHECK_FALSE(JsonDocument::parse(R"("\")" + nested(999) + '"').value().tooDeep());
  CHECK_FALSE(JsonDocument::parse(std::string(999, '[')));
  CHECK_FALSE(JsonDocument::parse("\"\\"));
}

TEST_CASE("a wrong shape is named by its member") {
  const JsonDocument document = JsonDocument::parse(R"({"range":{"start":true}})").value();
  CHECK_THROWS_WITH(document.root()["range"]["start"].integer(), "`start` must be a number.");
  CHECK_THROWS_WITH(document.root()["textDocument"]["uri"].string(), "`textDocument` is missing.");
}

TEST_CASE("the writer gives valid JSON for any bytes and numbers") {
  JsonWriter out;
  out.beginObject().field("text", "\"\\\n\x01é\xFF").escapedKey("a\"").beginArray();
  out.value(std::numeric_limits<std::int64_t>::min())
      .value(0.1F)
      .value(std::numeric_limits<double>::infinity());
  out.beginObject().endObject().value(false).endArray().endObject();
  CHECK(out.text() == R"({"text":"\"\\\n\u0001é�","a\"":[-9223372036854775808,0.1,null,{},false]})");
}

TEST_CASE("a merged batch has the effect of its changes one by one") {
  constexpr std::array<std::string_view, 8> typed = {"",     "x",  "\n",       "\r",
                                                     "\r\n", "👋", "a line\n", "é\r\r\n"};
  std::mt19937 random(1);
  const auto below = [&](std::uint32_t limit) { return static_cast<std::uint32_t>(random() % limit); };
  for (int round = 0; round < 30; ++round) {
    std::string bytes;
    for (int count = 0; count < round * 300; ++count) {
      bytes += typed.at(below(typed.size()));
    }
    aetext::Text expected(bytes);
    std::vector<TextChange> changes;
    for (int count = 0; count < 200; ++count) {
      const aetext::Position start{below(expected.lineCount() + 3), below(9)};
      const aetext::Position end{count % 100 == 99 ? below(expected.lineCount()) : start.line + below(4),
                                 below(9)};
      changes.push_back({start, end, typed.at(below(typed.size()))});
      expected.replace(spanBetween(expected, start, end, aetext::ColumnUnit::Utf16), changes.back().text);
    }
    const aetext::TextEdit merged = mergeChanges(aetext::Text(bytes), changes, aetext::ColumnUnit::Utf16);
    REQUIRE(aetext::applyEdits(bytes, {merged}) == expected.bytes());
  }
}

TEST_CASE("a file URI names a path") {
  CHECK(pathOfUri("file:///a%20b/%231%25/%E6%94%BB/", PathStyle::Posix) == "/a b/#1%/攻");
  CHECK(pathOfUri("FILE://localhost/100%", PathStyle::Posix) == "/100%");
  CHECK(pathOfUri("file:/a\\b", PathStyle::Posix) == "/a\\b");
  CHECK(pathOfUri("file://server/share/a", PathStyle::Windows) == "//server/share/a");
  for (const char* uri :
       {"file:///c%3A/a/b", "file:///C:/a/b", "file:///c:\\a%5Cb", "file://c:/a/b", "file:c:/a/b"}) {
    CHECK(pathOfUri(uri, PathStyle::Windows) == "C:/a/b");
  }
  for (const char* uri : {"", "file:", "untitled:1", "git:/a?b", "file://server/a", "file:///a%00b"}) {
    CHECK_FALSE(pathOfUri(uri, PathStyle::Posix));
  }
}

TEST_CASE("a path gives a URI") {
  CHECK(uriOfPath("/a b/#1%?é") == "file:///a%20b/%231%25%3F%C3%A9");
  CHECK(uriOfPath("C:/a") == "file:///C:/a");
  CHECK(uriOfPath("//server/share") == "file://server/share");
  CHECK(fileNameOfUri("git:/a/h%C3%A9.aectrl?%7B/x%7D") == "hé.aectrl");
  CHECK(fileNameOfUri("untitled:Untitled-1") == "Untitled-1");
}
