#include <aetext/parser/literals.hpp>

#include "characters.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>

namespace aetext::syntax {
namespace {

std::string_view takeDigits(std::string_view& text) {
  const auto count =
      static_cast<std::size_t>(std::find_if_not(text.begin(), text.end(), isDigit) - text.begin());
  const std::string_view digits = text.substr(0, count);
  text.remove_prefix(count);
  return digits;
}

/// Returns whether it was a minus.
bool takeSign(std::string_view& text) {
  const bool negative = text.starts_with('-');
  text.remove_prefix(negative || text.starts_with('+') ? 1 : 0);
  return negative;
}

std::int64_t appendDigits(std::int64_t value, std::string_view digits) {
  // Far past any exponent that matters, and past any number that the short way is used for.
  constexpr std::int64_t ceiling = 10'000'000'000'000'000;
  for (const char digit : digits) {
    value = std::min(value * 10 + (digit - '0'), ceiling);
  }
  return value;
}

double magnitude(std::string_view whole, std::string_view fraction, std::int64_t exponent) {
  // Up to 15 digits and their power of ten are exact in a double, so one division rounds correctly.
  constexpr std::array<double, 16> powersOfTen = {1e0, 1e1, 1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                                  1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15};
  if (exponent == 0 && whole.size() + fraction.size() < powersOfTen.size()) {
    return static_cast<double>(appendDigits(appendDigits(0, whole), fraction)) / powersOfTen[fraction.size()];
  }
  // Written without a point, the number reads the same in every locale.
  std::string pointless(whole);
  pointless += fraction;
  pointless += 'e';
  pointless += std::to_string(exponent - static_cast<std::int64_t>(fraction.size()));
  return std::strtod(pointless.c_str(), nullptr);
}

template <typename Number>
std::string shortestText(Number value) {
  if (std::isinf(value)) {
    // Only a float gets here from a file, by rounding, and this rounds back to it.
    return value > 0 ? "1e39" : "-1e39";
  }
  const double size = std::abs(static_cast<double>(value));
  const bool plain = size == 0 || (size >= 1e-6 && size < 1e15);
  std::array<char, 64> buffer = {};
  const auto written =
      std::to_chars(buffer.data(), buffer.data() + buffer.size(), value == 0 ? Number(0) : value,
                    plain ? std::chars_format::fixed : std::chars_format::scientific);
  return {buffer.data(), written.ptr};
}

} // namespace

std::optional<double> parseNumber(std::string_view text) {
  const bool negative = takeSign(text);
  const std::string_view whole = takeDigits(text);
  std::string_view fraction;
  if (text.starts_with('.')) {
    text.remove_prefix(1);
    fraction = takeDigits(text);
  }
  std::int64_t exponent = 0;
  if (text.starts_with('e') || text.starts_with('E')) {
    text.remove_prefix(1);
    const bool negativeExponent = takeSign(text);
    const std::string_view digits = takeDigits(text);
    if (digits.empty()) {
      return std::nullopt;
    }
    exponent = appendDigits(0, digits) * (negativeExponent ? -1 : 1);
  }
  if (!text.empty() || (whole.empty() && fraction.empty())) {
    return std::nullopt;
  }
  const double value = magnitude(whole, fraction, exponent);
  if (std::isinf(value)) {
    return std::nullopt;
  }
  return negative ? -value : value;
}

std::string formatNumber(double value) {
  return shortestText(value);
}

std::string formatNumber(float value) {
  return shortestText(value);
}

} // namespace aetext::syntax
