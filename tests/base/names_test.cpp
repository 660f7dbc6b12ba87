#include "base/names.hpp"
#include "support/catch.hpp"

using namespace aetext;

TEST_CASE("Spaces of any kind make a name blank, or are outer spaces") {
  CHECK(isBlank(""));
  for (const std::string space : {" ", "\t", "\u00A0", "\u200B", "\u3000", "\uFEFF"}) {
    CHECK(isBlank(space + space));
    CHECK(!isBlank(space + "é"));
    CHECK(hasOuterSpace(space + "é"));
    CHECK(hasOuterSpace("a" + space));
    CHECK(!hasOuterSpace("a" + space + "é"));
  }
  CHECK(!isBlank("\xA0"));
}

TEST_CASE("A file name that Windows refuses is refused everywhere") {
  for (const std::string stem : {"a:b", "a?", "a*", "<a>", "a|b", "a\"b", "a\\b", "a\nb", "con", "NUL",
                                 "Aux.x", "com1", "LPT9", "com²", "prn .x", " a", "a ", "a\u00A0", " "}) {
    INFO(stem);
    CHECK(!objectionToFileName(stem + ".aectrl").empty());
  }
  CHECK(!objectionToFileName("folder.").empty());
  CHECK(!objectionToFileName(std::string(251, 'a')).empty());
  for (const std::string stem : {"a b", "console", "com", "com10", "my.con", "走", "a#1", ".hidden"}) {
    CHECK(objectionToFileName(stem + ".aectrl").empty());
  }
}
