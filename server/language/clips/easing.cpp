#include "language/clips/easing.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace aetext::language {
namespace {

/// The two numbers that differ between a one-sided curve and the halves of an `inOut` one.
struct EaseShape {
  double overshoot;
  double period;
};
constexpr EaseShape oneSided{1.70158, 0.3};
constexpr EaseShape twoSided{1.70158 * 1.525, 0.45};

/// Four parabolas, each a quarter as deep as the one before.
double bounceOut(double x) {
  const double scaled = x * 2.75;
  const auto hop = [scaled](double middle, double depth) {
    return (scaled - middle) * (scaled - middle) + 1 - depth;
  };
  if (scaled < 1) {
    return hop(0, 1);
  }
  if (scaled < 2) {
    return hop(1.5, 1.0 / 4);
  }
  return scaled < 2.5 ? hop(2.25, 1.0 / 16) : hop(2.625, 1.0 / 64);
}

/// The `in` curve of a family. The other two are its mirror images.
double easeIn(std::string_view family, double x, EaseShape shape) {
  if (x <= 0 || x >= 1) {
    return x;
  }
  if (family == "Quad") {
    return x * x;
  }
  if (family == "Cubic") {
    return x * x * x;
  }
  if (family == "Sine") {
    return 1 - std::cos(x * std::numbers::pi / 2);
  }
  if (family == "Expo") {
    return std::exp2(10 * (x - 1));
  }
  if (family == "Back") {
    return x * x * ((shape.overshoot + 1) * x - shape.overshoot);
  }
  if (family == "Elastic") {
    return std::exp2(10 * (x - 1)) * std::cos((x - 1) * 2 * std::numbers::pi / shape.period);
  }
  return family == "Bounce" ? 1 - bounceOut(1 - x) : x;
}

bool skipPrefix(std::string_view& name, std::string_view prefix) {
  const bool found = name.starts_with(prefix);
  name.remove_prefix(found ? prefix.size() : 0);
  return found;
}

} // namespace

float ease(std::string_view name, float progress) {
  const double x = std::clamp(progress, 0.0F, 1.0F);
  double eased = x;
  if (skipPrefix(name, "inOut")) {
    eased = x < 0.5 ? easeIn(name, 2 * x, twoSided) / 2 : 1 - easeIn(name, 2 - 2 * x, twoSided) / 2;
  } else if (skipPrefix(name, "in")) {
    eased = easeIn(name, x, oneSided);
  } else if (skipPrefix(name, "out")) {
    eased = 1 - easeIn(name, 1 - x, oneSided);
  }
  return static_cast<float>(eased);
}

} // namespace aetext::language
