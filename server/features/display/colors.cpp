#include "features/display/colors.hpp"

#include "features/tree_queries.hpp"
#include "language/clips/color_space.hpp"

#include <aetext/parser/literals.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace aetext::features {

namespace {

constexpr double maxChannel = 255;
/// Red, green and blue. Alpha is the same in both colour spaces.
constexpr std::size_t lightChannels = 3;

double clampChannel(double channel) {
  return channel > 0 ? std::min(channel, 1.0) : 0;
}

Rgba convertedColor(Rgba color, double (*convert)(double)) {
  std::transform(color.begin(), color.begin() + lightChannels, color.begin(), convert);
  return color;
}

/// The engine takes a key's colour as it is, and converts that of a scene from sRGB.
bool holdsLinearColors(const language::Document& document) {
  return document.kind() == schema::FileKind::Clip;
}

bool isColorTrack(const language::Document& document, syntax::Block block) {
  return document.kind() == schema::FileKind::Clip && block.name() == "track" &&
         kindOfTrack(block) == language::TrackKind::Color;
}

std::optional<Rgba> colorOfList(syntax::Node list) {
  const std::vector<syntax::Node> items = syntax::listItems(list);
  Rgba color;
  if (list.damaged() || items.size() != color.size()) {
    return std::nullopt;
  }
  for (std::size_t lane = 0; lane < color.size(); ++lane) {
    const std::optional<double> number = syntax::numberValue(items[lane]);
    if (!number) {
      return std::nullopt;
    }
    color[lane] = clampChannel(*number);
  }
  return color;
}

void collectHexSwatches(syntax::Node node, std::vector<Swatch>& found) {
  for (const syntax::Node child : node.children()) {
    if (!child.isToken()) {
      collectHexSwatches(child, found);
    } else if (child.is(syntax::Kind::Color) && !child.damaged()) {
      if (const auto bytes = syntax::colorValue(child)) {
        Swatch& swatch = found.emplace_back(Swatch{child.span()});
        std::transform(bytes->begin(), bytes->end(), swatch.color.begin(),
                       [](std::uint8_t byte) { return byte / maxChannel; });
      }
    }
  }
}

void collectListSwatches(syntax::Block track, std::vector<Swatch>& found) {
  for (const syntax::Node key : track.body()) {
    const syntax::Node value = syntax::Block(key).attribute("v").value();
    if (const std::optional<Rgba> color = value.is(syntax::Kind::List) ? colorOfList(value) : std::nullopt) {
      found.push_back({value.span(), *color});
    }
  }
}

/// To three decimals, or four for a channel so dark that three would show as another level.
double roundedLinear(double channel) {
  const auto levelOf = [](double linear) { return std::lround(language::srgbOfLinear(linear) * maxChannel); };
  const double coarse = std::round(channel * 1e3) / 1e3;
  return levelOf(coarse) == levelOf(channel) ? coarse : std::round(channel * 1e4) / 1e4;
}

std::uint32_t packedColor(const Rgba& color) {
  std::uint32_t bytes = 0;
  for (const double channel : color) {
    bytes = bytes << 8U | static_cast<std::uint32_t>(std::lround(clampChannel(channel) * maxChannel));
  }
  return bytes;
}

std::string listSpelling(const Rgba& linear) {
  std::string text;
  for (const double channel : linear) {
    text += text.empty() ? "[" : ", ";
    text += syntax::formatNumber(roundedLinear(clampChannel(channel)));
  }
  return text + "]";
}

} // namespace

std::string hexSpelling(const Rgba& color) {
  return fmt::format("#{:08x}", packedColor(color));
}

std::vector<Swatch> swatches(const language::Document& document) {
  std::vector<Swatch> found;
  if (document.text().bytes().find('#') != std::string_view::npos) {
    collectHexSwatches(document.tree().root(), found);
  }
  if (document.kind() == schema::FileKind::Clip) {
    for (const syntax::Node member : document.tree().root().body()) {
      if (isColorTrack(document, syntax::Block(member))) {
        collectListSwatches(syntax::Block(member), found);
      }
    }
  }
  if (holdsLinearColors(document)) {
    for (Swatch& swatch : found) {
      swatch.color = convertedColor(swatch.color, language::srgbOfLinear);
    }
  }
  std::sort(found.begin(), found.end(),
            [](const Swatch& left, const Swatch& right) { return left.span.start < right.span.start; });
  return found;
}

std::vector<std::string> colorSpellings(const language::Document& document, Span span, const Rgba& picked) {
  const Rgba color = holdsLinearColors(document) ? convertedColor(picked, language::linearOfSrgb) : picked;
  const std::string_view written = document.text().slice(span);
  const bool hasCapitals = written.find_first_of("ABCDEF") != std::string_view::npos;
  const std::string hex = hasCapitals ? fmt::format("#{:08X}", packedColor(color)) : hexSpelling(color);
  if (written.starts_with('[')) {
    return {listSpelling(color), hex};
  }
  if (isColorTrack(document, surroundingsAt(document.tree(), span.start).parent)) {
    return {hex, listSpelling(color)};
  }
  return {hex};
}

} // namespace aetext::features
