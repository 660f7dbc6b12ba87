#include "features/edits/on_type_formatting.hpp"
#include "support/catch.hpp"
#include "support/marked_document.hpp"

using namespace aetext;
using namespace aetext::features;
using namespace aetext::testing;

namespace {

std::string afterTyping(char typed, std::string_view fixture) {
  const MarkedDocument marked(fixture);
  return applyEdits(marked.text, formatOnType(marked.document, marked.cursor(), typed));
}

} // namespace

TEST_CASE("A new line is indented for the block that it is in") {
  CHECK(afterTyping('\n', "a {\n\tb {\n‸\n\t}\n}") == "a {\n\tb {\n\t\t\n\t}\n}");
  CHECK(afterTyping('\n', "a {\n  b {}\n      ‸\n}") == "a {\n  b {}\n  \n}");
  CHECK(afterTyping('\n', "a {\n  b {\n‸}\n}") == "a {\n  b {\n  }\n}");
  CHECK(afterTyping('\n', "a {}\n‸") == "a {}\n");
}

TEST_CASE("A closing brace lays out its block alone") {
  CHECK(afterTyping('}', "a {\n  b  x = 1 {\n  c=2\n    }‸\n  d  {}\n}\n") ==
        "a {\n  b x=1 {\n    c=2\n  }\n  d  {}\n}\n");
  CHECK(afterTyping('}', "a {\n  b x= {\n    }‸\n}\n") == "a {\n  b x= {\n  }\n}\n");
  CHECK(afterTyping('}', "a  x=\"}‸\" {}\n") == "a  x=\"}\" {}\n");
}
