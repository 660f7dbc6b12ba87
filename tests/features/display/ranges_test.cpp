#include "features/display/folding.hpp"
#include "features/display/selection_ranges.hpp"
#include "support/catch.hpp"
#include "support/marked_document.hpp"

using namespace aetext;
using namespace aetext::features;
using namespace aetext::testing;

TEST_CASE("Blocks and lists fold, and their closing lines stay in view") {
  for (const std::string_view lineEnd : {"\n", "\r\n", "\r"}) {
    const MarkedDocument marked(withLetter(
        "anim {@  frames {@    sprites=[@      a,@      b]@  }@  event {}@  event {@  }@}@", lineEnd));
    CHECK(folds(marked.document) == std::vector<Fold>{{0, 8}, {1, 4}, {2, 4}});
  }
  CHECK(folds(MarkedDocument("").document).empty());
}

TEST_CASE("A selection grows from the word to the file") {
  const MarkedDocument marked("««controller { ««transition \"é\" «to=«\"«R‸un»\"»»» {}» }»\n»");
  CHECK(selectionRanges(marked.document, marked.cursor()) ==
        std::vector<Span>(marked.spans.rbegin(), marked.spans.rend()));
}
