#include "base/uri.hpp"
#include "support/catch.hpp"

using namespace aetext;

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
