#include "language/clips/easing.hpp"
#include "support/catch.hpp"

using namespace aetext::language;

TEST_CASE("every easing runs from 0 to 1, and has Penner's shape") {
  for (const std::string side : {"in", "out", "inOut"}) {
    for (const char* family : {"Quad", "Cubic", "Sine", "Expo", "Back", "Elastic", "Bounce"}) {
      CHECK(ease(side + family, 0) == 0);
      CHECK(ease(side + family, 1) == 1);
    }
  }
  CHECK(ease("none", 0.25F) == 0.25F);
  CHECK(ease("inOutQuad", 0.25F) == Approx(0.125));
  CHECK(ease("outCubic", 0.5F) == Approx(0.875));
  CHECK(ease("inSine", 0.5F) == Approx(0.292893));
  CHECK(ease("inExpo", 0.5F) == Approx(0.03125));
  CHECK(ease("outBack", 0.5F) == Approx(1.0876975));
  CHECK(ease("inOutBack", 0.25F) == Approx(-0.0996818));
  CHECK(ease("outElastic", 0.5F) == Approx(1.015625));
  CHECK(ease("inOutElastic", 0.25F) == Approx(0.0119694));
  CHECK(ease("outBounce", 0.5F) == Approx(0.765625));
}
