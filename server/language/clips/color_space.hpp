#pragma once

// Screens and scenes have colours in sRGB. Clips, and the running game, have them linear. Alpha is the same
// in both.

#include <cmath>

namespace aetext::language {

inline double srgbOfLinear(double channel) {
  // Arranged so that 1 stays exactly 1.
  return channel <= 0.0031308 ? channel * 12.92 : 1 + 1.055 * (std::pow(channel, 1 / 2.4) - 1);
}

inline double linearOfSrgb(double channel) {
  return channel <= 0.04045 ? channel / 12.92 : std::pow((channel + 0.055) / 1.055, 2.4);
}

} // namespace aetext::language
