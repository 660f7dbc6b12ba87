#include "language/values.hpp"

#include <aetext/parser/literals.hpp>

#include <charconv>
#include <cmath>
#include <limits>

namespace aetext::language {
namespace {

constexpr std::size_t digitsPerHalf = 16;

bool parseHalf(std::string_view digits, std::uint64_t& half) {
  const char* end = digits.data() + digits.size();
  return std::from_chars(digits.data(), end, half, 16).ptr == end;
}

} // namespace

std::optional<AssetId> AssetId::parse(std::string_view digits) {
  AssetId id;
  if (digits.size() == 2 * digitsPerHalf && parseHalf(digits.substr(0, digitsPerHalf), id.high) &&
      parseHalf(digits.substr(digitsPerHalf), id.low)) {
    return id;
  }
  return std::nullopt;
}

std::string AssetId::text() const {
  constexpr std::string_view hexDigits = "0123456789abcdef";
  std::string digits;
  digits.reserve(2 * digitsPerHalf);
  for (const std::uint64_t half : {high, low}) {
    for (int shift = 60; shift >= 0; shift -= 4) {
      digits += hexDigits[(half >> shift) & 0xFU];
    }
  }
  return digits;
}

std::optional<AssetId> assetValue(syntax::Node node) {
  if (syntax::referenceType(node) != "asset") {
    return std::nullopt;
  }
  std::string buffer;
  return AssetId::parse(syntax::wordValue(node, buffer));
}

float toFloat32(double value) {
  // Halfway between the largest float and the next power of two. C++ leaves a cast from there on undefined.
  constexpr double roundsToInfinity = 0x1.ffffffp127;
  constexpr float largest = std::numeric_limits<float>::max();
  if (std::abs(value) > largest) {
    const float size = std::abs(value) >= roundsToInfinity ? std::numeric_limits<float>::infinity() : largest;
    return value > 0 ? size : -size;
  }
  return static_cast<float>(value);
}

} // namespace aetext::language
