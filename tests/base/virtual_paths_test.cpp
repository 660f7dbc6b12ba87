#include "base/virtual_paths.hpp"

#include "support/catch.hpp"

using namespace aetext;

TEST_CASE("A URI of any scheme has a virtual path, which gives the URI back") {
  const std::pair<std::string, std::string> pairs[] = {
      {"memory:/game/a.aectrl", "memory:/game/a.aectrl"},
      {"memory:/", "memory:"},
      {"vfs://hub%2B7b/my%20g%C3%A4me/a%3F", "vfs:hub%2B7b/my gäme/a?"},
      {"vfs://localhost:8080/a", "vfs:localhost:8080/a"},
      {"vfs://hub/a?ref%3Dmain", "vfs:hub?ref%3Dmain/a"},
      {"vfs:/c%3A/a", "vfs:/c:/a"},
      {"file:///game", "file:/game"},
  };
  for (const auto& [uri, path] : pairs) {
    CHECK(virtualPathOfUri(uri) == path);
    CHECK(isVirtualPath(path));
    CHECK(uriOfVirtualPath(path) == uri);
  }
}

TEST_CASE("Other spellings of a URI have the same virtual path") {
  CHECK(virtualPathOfUri("memory:///game/./a//b/../c/#top") == "memory:/game/a/c");
  CHECK(virtualPathOfUri("vfs://hub") == "vfs:hub");
  CHECK(virtualPathOfUri("vfs://hub/a?ref=x/y") == "vfs:hub?ref=x%2Fy/a");
  CHECK(normalVirtualPath("vfs:hub/a/../../../b") == "vfs:hub/b");
}

TEST_CASE("Paths on a disk, and URIs without a path, are not virtual") {
  for (const char* text : {"", "/a:b", "C:/game", "//host/share", "game"}) {
    CHECK_FALSE(isVirtualPath(text));
    CHECK_FALSE(virtualPathOfUri(text));
  }
  for (const char* uri : {"untitled:Untitled-1", "vfs:/a%00", "a?b:/c", "a#b:/c"}) {
    CHECK_FALSE(virtualPathOfUri(uri));
  }
}
