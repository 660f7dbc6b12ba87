// Scaling a clip's time. It then shows the same values in the same order, sooner or later.

#include "features/edits/gate.hpp"
#include "features/edits/text_edits.hpp"
#include "features/refactorings/recipe.hpp"
#include "features/tree_queries.hpp"

#include <fmt/format.h>

#include <aetext/parser/literals.hpp>

#include <cmath>

namespace aetext::features {
namespace {

constexpr double largestTimeFactor = 1000;

/// Multiplies a number, or each number of a list.
void multiplyNumbers(syntax::Node value, double factor, std::vector<TextEdit>& edits) {
  for (const syntax::Node item :
       value.is(syntax::Kind::List) ? syntax::listItems(value) : std::vector{value}) {
    const double number = syntax::numberValue(item).value_or(0);
    // The engine keeps 32 bits, and more would show the rounding of the product.
    if (const auto product = static_cast<float>(number * factor); number != 0 && std::isfinite(product)) {
      edits.push_back({item.span(), syntax::formatNumber(product)});
    }
  }
}

void scaleFramesBlock(syntax::Block frames, double factor, std::vector<TextEdit>& edits) {
  multiplyNumbers(frames.attribute("start").value(), factor, edits);
  if (const syntax::Pair durations = frames.field("durations")) {
    multiplyNumbers(durations.value(), factor, edits);
  } else if (const syntax::Pair rate = frames.attribute("fps")) {
    multiplyNumbers(rate.value(), 1 / factor, edits);
  } else {
    const std::string_view usual = schema::blockSpec(schema::BlockType::Frames).property("fps")->fallback;
    const auto scaled = static_cast<float>(*syntax::parseNumber(usual) / factor);
    edits.push_back(setAttribute(frames, "fps", syntax::formatNumber(scaled)));
  }
}

Change scaleClip(const Spot& spot, double factor) {
  if (!(factor >= 1 / largestTimeFactor && factor <= largestTimeFactor)) {
    return refuse(fmt::format("A clip can be made up to {} times as long, or as short.", largestTimeFactor));
  }
  if (factor == 1) {
    return {};
  }
  std::vector<TextEdit> edits;
  const syntax::Block root = spot.tree().root();
  multiplyNumbers(root.attribute("length").value(), factor, edits);
  visitBlocksIn(root, root.span(), [&](syntax::Block block) {
    if (block.name() == "frames") {
      scaleFramesBlock(block, factor, edits);
    } else if (block.name() == "key" || block.name() == "event") {
      multiplyNumbers(block.attribute("t").value(), factor, edits);
      // Slopes are in units a second.
      multiplyNumbers(block.attribute("in").value(), 1 / factor, edits);
      multiplyNumbers(block.attribute("out").value(), 1 / factor, edits);
    }
  });
  return gate(spot.file, std::move(edits));
}

struct Quantity {
  std::optional<double> number;
  std::string unit;
};

/// Reads `1.5`, `.5 s` and `24 frames`.
Quantity typedQuantity(const Answer& answer) {
  std::string_view text = soleAnswer(answer);
  text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
  const std::string digits(text.substr(0, text.find_first_not_of("0123456789.")));
  Quantity quantity{digits.empty() ? std::nullopt : syntax::parseNumber('0' + digits),
                    std::string(text.substr(digits.size()))};
  std::erase(quantity.unit, ' ');
  return quantity;
}

bool isOnClipHead(const Spot& spot) {
  return spot.isOnClipHead;
}

double writtenLength(const Spot& spot) {
  return syntax::numberValue(spot.tree().root().attribute("length").value()).value_or(0);
}

std::string titleOfScalingByFactor(const Spot& /*spot*/) {
  return "Scale the clip's time by a factor";
}

Question askForFactor(const Spot& spot) {
  return {QuestionForm::Text, titleOfScalingByFactor(spot),
          "2 makes it twice as long, and 0.5 twice as fast.", "2"};
}

std::vector<Variant> usualFactors(const Spot& spot) {
  return {{"Make the clip twice as long", {"2"}, spot.isInLargeFile()},
          {"Make the clip half as long", {"0.5"}, spot.isInLargeFile()}};
}

Change scaleByFactor(const Spot& spot, const Answer& answer) {
  const auto [number, unit] = typedQuantity(answer);
  if (!number || (!unit.empty() && unit != "x")) {
    return refuse("Type a number above 0, such as 1.5.");
  }
  return scaleClip(spot, *number);
}

std::string titleOfScalingToLength(const Spot& /*spot*/) {
  return "Scale the clip's time to a length";
}

Question askForLength(const Spot& spot) {
  const std::optional<float> fps = spot.document().clip()->fps;
  return {QuestionForm::Text, titleOfScalingToLength(spot),
          fps ? fmt::format("In seconds, or in frames at {} fps, such as 24f.", *fps) : "In seconds.",
          syntax::formatNumber(writtenLength(spot))};
}

Change scaleToLength(const Spot& spot, const Answer& answer) {
  const auto [number, unit] = typedQuantity(answer);
  const bool isInFrames = unit == "f" || unit == "frames";
  if (!number || (!unit.empty() && unit != "s" && !isInFrames)) {
    return refuse("Type a length above 0, such as 0.5.");
  }
  const std::optional<float> fps = spot.document().clip()->fps;
  if (isInFrames && !fps) {
    return refuse("The clip has no fps, so type its length in seconds.");
  }
  return scaleClip(spot, (isInFrames ? *number / *fps : *number) / writtenLength(spot));
}

} // namespace

const Recipe scaleByFactorRecipe{"scaleByFactor", isOnClipHead, titleOfScalingByFactor,
                                 askForFactor,    usualFactors, scaleByFactor};
const Recipe scaleToLengthRecipe{.name = "scaleToLength",
                                 .applies = isOnClipHead,
                                 .title = titleOfScalingToLength,
                                 .ask = askForLength,
                                 .apply = scaleToLength};

} // namespace aetext::features
