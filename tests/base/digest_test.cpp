#include "base/digest.hpp"
#include "support/catch.hpp"

#include <set>
#include <string>

using namespace aetext;

TEST_CASE("Each bit of a text, and its length, counts in both halves of its digest") {
  std::set<std::string> texts;
  for (std::size_t size = 0; size <= 20; ++size) {
    texts.emplace(size, '\0');
    for (std::size_t bit = 0; bit < size * 8; ++bit) {
      std::string text(size, '\0');
      text[bit / 8] = static_cast<char>(1U << bit % 8);
      texts.insert(text);
    }
  }
  std::set<Digest> highs;
  std::set<Digest> lows;
  for (const std::string& text : texts) {
    highs.insert(digestOf(text) >> 32U);
    lows.insert(digestOf(text) & 0xFFFFFFFFU);
  }
  CHECK(highs.size() == texts.size());
  CHECK(lows.size() == texts.size());
  CHECK(mixedDigest(1, 2) != mixedDigest(2, 1));
}
