#pragma once

#include <span>
#include <string_view>

namespace aetext::features {

/// A controller to start from. Its states play the engine's built-in clips until they get their own.
struct Starter {
  std::string_view name;
  std::string_view summary;
  std::string_view text;
};

std::span<const Starter> starters();

} // namespace aetext::features
