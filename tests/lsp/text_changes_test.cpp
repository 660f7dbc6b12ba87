#include "lsp/protocol/text_changes.hpp"
#include "support/catch.hpp"

#include <random>

using namespace aetext::lsp;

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
