#pragma once

#include <aetext/parser/tree.hpp>

#include <compare>
#include <optional>

namespace aetext::language {

/// 32 hex digits. All zeros means none.
struct AssetId {
  std::uint64_t high = 0;
  std::uint64_t low = 0;

  /// Takes either letter case.
  static std::optional<AssetId> parse(std::string_view digits);
  /// In lower case.
  std::string text() const;
  /// As a file refers to it: `asset("…")`.
  std::string reference() const { return "asset(\"" + text() + "\")"; }
  bool isNone() const { return high == 0 && low == 0; }

  friend auto operator<=>(const AssetId&, const AssetId&) = default;
};

/// The id in a well-formed `asset("…")`.
std::optional<AssetId> assetValue(syntax::Node node);

/// Rounds as the engine does; a double too large for 32 bits becomes infinite.
float toFloat32(double value);

struct Point {
  double x = 0;
  double y = 0;

  friend bool operator==(Point, Point) = default;
};

enum class LoopMode : std::uint8_t { Once, Loop, PingPong };

} // namespace aetext::language

template <>
struct std::hash<aetext::language::AssetId> {
  std::size_t operator()(const aetext::language::AssetId& id) const {
    return static_cast<std::size_t>(id.high * 0x9E3779B97F4A7C15ULL + id.low);
  }
};
