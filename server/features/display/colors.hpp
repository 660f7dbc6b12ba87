#pragma once

#include "language/document.hpp"

namespace aetext::features {

/// Red, green, blue and alpha, from 0 to 1.
using Rgba = std::array<double, 4>;

struct Swatch {
  Span span;
  /// In sRGB, as a screen shows it. What a clip holds is linear.
  Rgba color = {};
};

/// `#rrggbbaa`, with each channel held to its range.
std::string hexSpelling(const Rgba& color);

/// Each `#RRGGBBAA`, and each list of four numbers that is the value of a colour track's key.
std::vector<Swatch> swatches(const language::Document& document);

/// The ways to write the sRGB colour `picked` in place of the swatch at `span`, its present form first.
std::vector<std::string> colorSpellings(const language::Document& document, Span span, const Rgba& picked);

} // namespace aetext::features
