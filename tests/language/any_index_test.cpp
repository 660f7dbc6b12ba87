#include "language/controllers/logic/any_index.hpp"
#include "language/document.hpp"
#include "support/catch.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>

using namespace aetext::language;

TEST_CASE("The index leaves out most any transitions, but none that may hold") {
  std::mt19937 random(8);
  std::string text = R"(controller { param "Act" kind=int {} param "Angle" kind=float {} state "A" {})"
                     R"( transition "any" to=A { cond "Nothing" {} })";
  for (int count = 0; count < 200; ++count) {
    const auto angle = random() % 360;
    const std::string_view op = random() % 20 == 0 ? "ne" : "eq";
    text += fmt::format("\ntransition \"any\" to=A {{ cond \"Act\" op={} value={} {{}}", op, random() % 30);
    text += fmt::format(R"( cond "Angle" op=ge value={} {{}})", angle);
    text +=
        random() % 20 == 0 ? "" : fmt::format(R"( cond "Angle" op=le value={} {{}})", angle + random() % 20);
    text += " }";
  }
  const Document document(text + "\n}");
  const Controller& controller = *document.controller();
  const Guards guards(controller);
  AnyIndex index(controller, guards);
  std::size_t listed = 0;
  for (Index own = 1; own < controller.transitions.size(); ++own) {
    ParamRegion region(controller);
    REQUIRE(region.requireAll(controller.transitions[own]));
    const std::span<const Index> candidates = index.candidatesIn(region);
    REQUIRE(std::ranges::is_sorted(candidates));
    REQUIRE(std::ranges::all_of(controller.anyTransitions, [&](Index other) {
      return !region.overlaps(guards[other]) || std::ranges::binary_search(candidates, other);
    }));
    listed += candidates.size();
  }
  CHECK(listed < 200 * 200 / 4);
}
