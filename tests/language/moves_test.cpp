#include "language/controllers/moves.hpp"
#include "language/document.hpp"
#include "support/catch.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <vector>

using namespace aetext::language;

namespace {

Document withMoves(std::string_view transitions) {
  return Document(fmt::format(R"(controller {{
  param "On" kind=bool {{}} param "Go" kind=trigger {{}} param "N" kind=int {{}} param "X" kind=float {{}}
  state "A" {{}} state "B" {{}} state "C" {{}}
  {}
}})",
                              transitions));
}

bool areOneMove(std::string_view conds, std::string_view otherConds) {
  const Document document = withMoves(fmt::format(
      R"(transition "A" to=C {{ {} }} transition "B" to="C" duration=1 {{ {} }})", conds, otherConds));
  REQUIRE_FALSE(document.hasErrors());
  const Moves moves(*document.controller());
  return moves.moveOf(0) == moves.moveOf(1);
}

} // namespace

TEST_CASE("A move is the same however its conds are ordered or spelt") {
  CHECK(areOneMove("", ""));
  CHECK(areOneMove(R"(cond "On" {} cond "Go" {})", R"(cond "Go" op=set {} cond "On" {} cond "Go" {})"));
  CHECK(areOneMove(R"(cond "On" {})", R"(cond "On" op=eq value=true {})"));
  CHECK(areOneMove(R"(cond "On" op=ne value=1 {})", R"(cond "On" op=eq value=false {})"));
  CHECK(areOneMove(R"(cond "N" op=gt value=0 {})", R"(cond "N" op=ge value=1.0 {})"));
  CHECK(areOneMove(R"(cond "N" op=eq value=2 {})", R"(cond "N" op=lt value=3 {} cond "N" op=gt value=1 {})"));
  CHECK(areOneMove(R"(cond "X" op=eq value=-0.0 {})",
                   R"(cond "X" op=eq value=0 {} cond "X" op=ne value=4 {})"));
}

TEST_CASE("Conds that ask for something else make another move") {
  CHECK_FALSE(areOneMove(R"(cond "On" {})", ""));
  CHECK_FALSE(areOneMove(R"(cond "On" {})", R"(cond "Go" {})"));
  CHECK_FALSE(areOneMove(R"(cond "On" {})", R"(cond "On" op=eq value=false {})"));
  CHECK_FALSE(areOneMove(R"(cond "X" op=gt value=0 {})", R"(cond "X" op=ge value=0 {})"));
  CHECK_FALSE(areOneMove(R"(cond "N" op=eq value=1 {})", R"(cond "N" op=ne value=1 {})"));
}

TEST_CASE("A move lists its copies and its states") {
  const Document document = withMoves(R"(
    transition "B" to=C { cond "Go" {} }
    transition "A" to=B { cond "Go" {} }
    transition "any" to=C { cond "Go" {} }
    transition "A" to=C exitTime=1 { cond "Go" {} }
    transition "A" to=C { cond "Go" {} }
    transition "A" to=C { cond "Gone" {} })");
  const Moves moves(*document.controller());
  REQUIRE(moves.count() == 2);
  CHECK(std::ranges::equal(moves.copiesOf(0), std::vector<Index>{0, 3, 4}));
  CHECK(moves.statesWith(0) == std::vector<Index>{0, 1});
  CHECK(moves.moveOf(1) == 1);
  CHECK(moves.moveOf(2) == noIndex);
  CHECK(moves.moveOf(5) == noIndex);
  CHECK(moves.condsOf(1) == moves.condsOf(0));
  CHECK(moves.condsOf(2) == moves.condsOf(0));
  CHECK(moves.condsOf(5) == noIndex);
}
