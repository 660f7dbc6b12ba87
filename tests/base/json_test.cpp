#include "base/json.hpp"
#include "base/json_writer.hpp"
#include "support/catch.hpp"

#include <limits>

using namespace aetext;

namespace {

std::string decodedString(const std::string& content) {
  return JsonDocument::parse('"' + content + '"').value().root().string();
}

} // namespace

TEST_CASE("ill-formed text is mended without moving a column") {
  CHECK(decodedString(R"(\ud83d\udc4b)") == "👋");
  CHECK(decodedString(R"(a\ud83db)") == "a\uFFFDb");
  CHECK(decodedString(R"(\udc4b\ud83d\ud83d\udc4b)") == "\uFFFD\uFFFD👋");
  CHECK(decodedString(R"(\\ud83d)") == R"(\ud83d)");
  CHECK(decodedString("\xED\xA0\xBD") == "\uFFFD");
  CHECK(decodedString("\uD55C\xED") == "\uD55C?");
  CHECK(decodedString("é\xE9 \xF0\x9F") == "é? ??");
}

TEST_CASE("only brackets outside strings count as depth") {
  const auto nested = [](std::size_t depth) { return std::string(depth, '[') + std::string(depth, ']'); };
  CHECK_FALSE(JsonDocument::parse(nested(JsonDocument::maxDepth)).value().tooDeep());
  CHECK(JsonDocument::parse(nested(JsonDocument::maxDepth + 1)).value().tooDeep());
  CHECK_FALSE(JsonDocument::parse(R"("\")" + nested(999) + '"').value().tooDeep());
  CHECK(JsonDocument::parse(nested(100'000)).value().root().text().size() < 1000);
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
