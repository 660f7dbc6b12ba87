#include "language/reading/value_reader.hpp"

#include "base/strings.hpp"
#include "language/reading/meant_names.hpp"

#include <fmt/format.h>

#include <aetext/parser/literals.hpp>

#include <cmath>

namespace aetext::language {
namespace {

using syntax::Kind;
using syntax::Node;

/// What is written, without quotes.
std::string bareText(Node value) {
  return value.is(Kind::String) ? syntax::wordValue(value) : std::string(value.text());
}

void offerUnquoting(Diagnostic& diagnostic, Node value) {
  if (const std::string bare = bareText(value); value.is(Kind::String) && isNumberToken(bare)) {
    diagnostic.message += fmt::format(" Write {} without quotes.", excerpt(bare));
    diagnostic.fixes.push_back(replacement(value.span(), bare, Intent::Kept));
  }
}

void offerBool(Diagnostic& diagnostic, Node value) {
  if (const std::optional<bool> meant = meantBool(bareText(value))) {
    const std::string word = *meant ? "true" : "false";
    diagnostic.message += fmt::format(" Write {}.", word);
    diagnostic.fixes.push_back(replacement(value.span(), word, Intent::Kept));
  }
}

std::string_view consequenceOfZero(std::string_view name) {
  if (name == "speed") {
    return ", so the state freezes";
  }
  if (name == "duration") {
    return ", so there is no blend";
  }
  if (name == "exitTime") {
    return ", so the transition does not wait";
  }
  return name == "t" || name == "start" ? ", so this happens at the clip's start" : "";
}

} // namespace

bool isNumberToken(std::string_view text) {
  const std::optional<double> number = syntax::parseNumber(text);
  const bool isFloat = text.find_first_of(".eE") != std::string_view::npos;
  return number && !text.starts_with('.') && (isFloat || std::abs(*number) < 0x1p63);
}

std::string listOfChoices(const schema::PropertySpec& property) {
  const std::vector<std::string_view> words = schema::wordsOf(property.choices);
  return listOf({words.begin(), words.end()}, "or");
}

Diagnostic& ValueReader::refuseValue(Node value, std::string_view name, std::string_view wanted) const {
  return refuse(value.span(), fmt::format("`{}` must be {}, not {}.", name, wanted, excerpt(value.text())));
}

void ValueReader::warnNoNumber(Node value, std::string_view name) const {
  if (value.damaged()) {
    return;
  }
  offerUnquoting(findings_.add(Code::WrongType, value.span(),
                               fmt::format("{} is not a number. The engine silently reads `{}` as 0{}.",
                                           excerpt(value.text()), name, consequenceOfZero(name))),
                 value);
}

std::optional<float> ValueReader::positiveNumber(Node value, std::string_view name, Code code) const {
  if (!value || value.damaged()) {
    return std::nullopt;
  }
  const std::optional<double> number = syntax::numberValue(value);
  if (const float rounded = toFloat32(number.value_or(0)); rounded > 0) {
    return rounded;
  }
  const std::string_view aside = number > 0.0 ? ", which is 0 in 32 bits." : ".";
  offerUnquoting(findings_.add(code, value.span(),
                               fmt::format("`{}` must be a number above 0, not {}{}", name,
                                           excerpt(value.text()), aside)),
                 value);
  return std::nullopt;
}

std::optional<bool> ValueReader::looseBool(Node value, std::string_view name) const {
  const std::optional<bool> flag = syntax::boolValue(value);
  if (flag || !value || value.damaged()) {
    return flag;
  }
  offerBool(
      findings_.add(Code::WrongType, value.span(),
                    fmt::format("{} is neither true nor false. The engine silently reads `{}` as false.",
                                excerpt(value.text()), name)),
      value);
  return false;
}

std::optional<double> ValueReader::number(Node value, std::string_view name) const {
  const std::optional<double> number = syntax::numberValue(value);
  if (!number && isLegible(value)) {
    offerUnquoting(refuseValue(value, name, "a number"), value);
  }
  return number;
}

std::optional<std::int64_t> ValueReader::integer(Node value, std::string_view name) const {
  const std::optional<std::int64_t> integer = syntax::intValue(value);
  if (integer || !isLegible(value)) {
    return integer;
  }
  Diagnostic& diagnostic = refuseValue(value, name, "a whole number without a point");
  constexpr double plainDigitsEnd = 1e15;
  if (const auto number = syntax::parseNumber(bareText(value));
      number && std::abs(*number) < plainDigitsEnd) {
    const double whole = std::round(*number);
    // In much of the world `1.000` is a thousand.
    const bool isPlain = whole == *number && !bareText(value).ends_with(".000");
    diagnostic.fixes.push_back(replacement(value.span(), syntax::formatNumber(whole), keptIf(isPlain)));
  }
  return std::nullopt;
}

std::optional<bool> ValueReader::boolean(Node value, std::string_view name) const {
  const std::optional<bool> flag = syntax::boolValue(value);
  if (!flag && isLegible(value)) {
    offerBool(refuseValue(value, name, "true or false"), value);
  }
  return flag;
}

void ValueReader::refuseScalar(Node value, std::string_view name) const {
  Diagnostic& diagnostic = refuseValue(value, name, describe(schema::ValueType::Scalar));
  offerUnquoting(diagnostic, value);
  if (diagnostic.fixes.empty()) {
    offerBool(diagnostic, value);
  }
}

std::optional<AssetId> ValueReader::asset(Node value, std::string_view name) const {
  const std::optional<AssetId> id = assetValue(value);
  if (id || !isLegible(value)) {
    return id;
  }
  const bool isAssetReference = syntax::referenceType(value) == "asset";
  Diagnostic& diagnostic = isAssetReference
                               ? refuse(value.child(Kind::String).span(),
                                        "An asset is named by its id: the 32 hex digits in its .meta file.")
                               : refuseValue(value, name, "asset(\"…\") with an id of 32 hex digits");
  std::string digits = syntax::wordValue(value);
  std::erase(digits, '-');
  if (AssetId::parse(digits)) {
    const Intent intent = keptIf(syntax::referenceType(value) != "node");
    diagnostic.fixes.push_back(replacement(value.span(), fmt::format("asset(\"{}\")", digits), intent));
  }
  return std::nullopt;
}

void ValueReader::checkName(Node value, std::string_view name) const {
  if (isLegible(value) && (syntax::wordValue(value).empty() || syntax::boolValue(value))) {
    refuseValue(value, name, "a name in double quotes");
  }
}

std::optional<unsigned> ValueReader::choice(Node value, const schema::PropertySpec& property) const {
  std::string buffer;
  const std::string_view word = syntax::wordValue(value, buffer);
  if (const auto index = property.findChoice(word)) {
    return index;
  }
  if (!isLegible(value)) {
    return std::nullopt;
  }
  Diagnostic& diagnostic = refuseValue(value, property.name, listOfChoices(property));
  if (const std::optional<std::string_view> meant = meantChoice(property, word)) {
    diagnostic.message += fmt::format(" Did you mean {}?", *meant);
    diagnostic.fixes.push_back(
        replacement(value.span(), std::string(*meant), keptIf(equalIgnoringCase(*meant, word))));
  }
  return std::nullopt;
}

std::optional<std::vector<Node>> ValueReader::items(Node value, std::size_t count, std::string_view name,
                                                    std::string_view wanted) const {
  if (!isLegible(value)) {
    return std::nullopt;
  }
  std::vector<Node> found = syntax::listItems(value);
  if (found.size() == count && value.is(Kind::List)) {
    return found;
  }
  if (value.is(Kind::List)) {
    refuse(value.span(), fmt::format("`{}` must be {}, but this list has {}.", name, wanted,
                                     countOf(found.size(), "item")));
  } else {
    refuseValue(value, name, wanted);
  }
  return std::nullopt;
}

} // namespace aetext::language
