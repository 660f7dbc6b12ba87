#include "features/edits/formatting.hpp"
#include "support/catch.hpp"
#include "support/marked.hpp"
#include "support/mistakes.hpp"

using namespace aetext;
using namespace aetext::features;
using namespace aetext::testing;

namespace {

std::string formatted(const std::string& text) {
  return applyEdits(text, formatDocument(documentOf(text)).edits);
}

} // namespace

TEST_CASE("Formatting gives the engine's layout") {
  CHECK(formatted("  a\n\"b\"c = { d=[ 1,asset ( \"x\" ) ]e={ } }{f=1 g{\n}}") ==
        "a \"b\" c={ d=[1, asset(\"x\")] e={} } {\n  f=1\n  g {}\n}\n");
  const std::string spaced = "a {\r\n  b=1\r\n\r\n  c {}\r\n}\r\n";
  CHECK(formatted("a {\r\n\r\n\tb=1 \r\n\r\n\r\n\tc {}\r\n\r\n}\r\n\r\n") == spaced);
  CHECK(formatDocument(documentOf(spaced)).edits.empty());
}

TEST_CASE("Formatting a range leaves the other lines alone") {
  const Marked marked("a {\n b = 1\n« c = 2\n» d = 3\n}");
  CHECK(applyEdits(marked.text, formatRange(documentOf(marked.text), marked.span()).edits) ==
        "a {\n b = 1\n  c=2\n d = 3\n}");
}

TEST_CASE("Formatting leaves a file with a syntax error alone, and says why") {
  const Formatting formatting = formatDocument(documentOf("controller {   state 'S' {} }"));
  CHECK(formatting.edits.empty());
  REQUIRE(formatting.obstacle);
  CHECK(formatting.obstacle->message.find("single quotes") != std::string::npos);
}
