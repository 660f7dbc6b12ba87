#include "language/clips/key_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <aetext/parser/literals.hpp>

#include <algorithm>
#include <cmath>
#include <span>

namespace aetext::language {

std::string writtenKeyValue(TrackKind kind, const KeyValue& value) {
  if (kind == TrackKind::AssetRef) {
    return value.asset.reference();
  }
  if (kind == TrackKind::Bool) {
    return value.integer != 0 ? "true" : "false";
  }
  if (laneCount(kind) == 0) {
    return std::to_string(value.integer);
  }
  constexpr float fullChannel = 255;
  const auto isByte = [](float lane) {
    return lane >= 0 && lane <= 1 && std::round(lane * fullChannel) / fullChannel == lane;
  };
  const bool isHex = kind == TrackKind::Color && std::ranges::all_of(value.lanes, isByte);
  std::vector<std::string> parts;
  for (const float lane : std::span(value.lanes).first(laneCount(kind))) {
    parts.push_back(isHex ? fmt::format("{:02x}", std::lround(lane * fullChannel))
                          : syntax::formatNumber(lane));
  }
  if (isHex) {
    return fmt::format("#{}", fmt::join(parts, ""));
  }
  return parts.size() == 1 ? parts.front() : fmt::format("[{}]", fmt::join(parts, ", "));
}

} // namespace aetext::language
