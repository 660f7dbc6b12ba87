#pragma once

// The keys, buttons and sticks that an input action can be bound to.

#include <string>
#include <string_view>
#include <vector>

namespace aetext::schema {

inline constexpr std::string_view keyDevice = "Key.";

struct Control {
  /// With its device, such as `Key.Space`. The engine tells cases apart.
  std::string name;
  std::string_view help;
  /// It gives two numbers, and so fits only an `axis2` action.
  bool isStick = false;
};

const std::vector<Control>& controls();

} // namespace aetext::schema
