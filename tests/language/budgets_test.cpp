// Big controllers are decided, and a check that gives up says so.

#include "language/document.hpp"
#include "support/catch.hpp"

#include <fmt/format.h>

#include <algorithm>

using namespace aetext;
using namespace aetext::language;

namespace {

/// Ten pigeons do not fit in nine holes, but no search by cases sees that quickly.
std::string pigeonholeController() {
  constexpr int holes = 9;
  std::string text =
      "controller {\nstate \"A\" clip=asset(\"c11b0000000000000000000000000001\") {}\nstate \"B\" {}\n";
  for (int pigeon = 0; pigeon <= holes; ++pigeon) {
    text += fmt::format("param \"P{}\" kind=int {{}}\n", pigeon);
    text += fmt::format("transition \"A\" to=B {{ cond \"P{}\" op=lt value=0 {{}} }}\n", pigeon);
    text += fmt::format("transition \"A\" to=B {{ cond \"P{}\" op=ge value={} {{}} }}\n", pigeon, holes);
    for (int other = 0; other < pigeon; ++other) {
      for (int hole = 0; hole < holes; ++hole) {
        text += fmt::format("transition \"A\" to=B {{ cond \"P{0}\" op=eq value={2} {{}} "
                            "cond \"P{1}\" op=eq value={2} {{}} }}\n",
                            pigeon, other, hole);
      }
    }
  }
  return text + "transition \"B\" to=A duration=0 { cond \"P0\" op=lt value=99 {} }\n}\n";
}

bool saysUnchecked(const Document& document, std::string_view check) {
  return std::ranges::any_of(document.diagnostics(), [&](const Diagnostic& diagnostic) {
    return diagnostic.code == Code::Unchecked && diagnostic.severity == Severity::Warning &&
           diagnostic.message.find(check) != std::string::npos;
  });
}

} // namespace

TEST_CASE("A check that gives up says so") {
  const Document document(pigeonholeController());
  CHECK(saysUnchecked(document, "dead-transition"));
  CHECK(saysUnchecked(document, "skipped-state"));
}
