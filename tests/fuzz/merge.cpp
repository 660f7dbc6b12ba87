// A merge of any three texts ends, has markers exactly if it tells of a conflict, and writes text that
// parses.
//
// A comparison of any two ends, and finds nothing between a text and itself.
//
// An input is the base, ours and theirs, with a form feed between them.

#include "language/merge/merge.hpp"
#include "features/review/changed_graph.hpp"
#include "features/review/review.hpp"
#include "fuzz/target.hpp"
#include "language/document.hpp"
#include "language/syntax_errors/conflict_markers.hpp"

namespace aetext::fuzz {
namespace {

void checkMerge(std::string_view base, std::string_view ours, std::string_view theirs) {
  const language::Merged merged = language::merge(base, ours, theirs);
  if (!merged.refusal.empty() || base == ours || base == theirs || ours == theirs) {
    return;
  }
  const syntax::Tree result(decodeText(merged.text).text);
  require(result.hasErrors() != merged.conflicts.empty(), "the result parses exactly if it has no conflict");
  for (std::size_t side = 0; side < 2 && !merged.conflicts.empty(); ++side) {
    const std::optional<std::string> resolved = language::resolvedFor(result, side);
    require(resolved && !syntax::Tree(*resolved).hasErrors(), "either side of the conflicts parses");
  }
}

void checkReview(std::string_view oldText, std::string_view newText) {
  const language::Document before{std::string(oldText)};
  const language::Document after{std::string(newText)};
  if (!features::whyNotComparable(before, after).empty()) {
    return;
  }
  const features::Review review = features::reviewOf(before, after, [] { return nullptr; });
  require(oldText != newText || review.isEmpty(), "a text does not differ from itself");
  if (before.controller() != nullptr && after.controller() != nullptr) {
    const features::ChangedGraph graph = features::changedGraphOf(before, after, review);
    require(graph.parts.size() == review.differences.size(), "each difference has its part of the graph");
  }
}

} // namespace
} // namespace aetext::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace aetext;
  std::string_view input = fuzz::asText(data, size);
  const std::string_view base = fuzz::takePart(input);
  const std::string_view one = fuzz::takePart(input);
  const std::string_view other = fuzz::takePart(input);
  fuzz::checkMerge(base, one, other);
  fuzz::checkMerge(base, other, one);
  fuzz::checkReview(base, one);
  fuzz::checkReview(one, other);
  fuzz::checkReview(other, other);
  return 0;
}
