#include "language/formats/misfit_values.hpp"

#include "base/strings.hpp"
#include "language/formats/unlisted_names.hpp"
#include "language/reading/meant_names.hpp"
#include "language/reading/value_reader.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace aetext::language {
namespace {

using schema::Fault;
using schema::FaultKind;
using schema::Shape;
using schema::ValueType;
using syntax::Kind;
using syntax::Node;

/// What the loose reader makes of a value that it cannot read.
std::string zeroFor(const Fault& fault) {
  const schema::ValueTypeInfo& type = infoFor(fault.expected);
  if (fault.kind == FaultKind::NotAList) {
    return "an empty list";
  }
  switch (type.shape) {
  case Shape::Bool:
    return "false";
  case Shape::Number:
  case Shape::Whole:
    return "0";
  case Shape::Enum:
    return fault.property->choices.empty() ? "0" : std::string(fault.property->choices.front().word);
  case Shape::Vector:
    return type.type == ValueType::Quat ? "[0, 0, 0, 1]"
                                        : fmt::format("[{}]", fmt::join(std::vector<int>(type.lanes), ", "));
  case Shape::Color:
    return "#00000000, which is invisible";
  case Shape::Struct:
    return "all zeros";
  case Shape::Id:
    return "none";
  default:
    return "empty text";
  }
}

/// A clause about the engine.
std::string outcomeOf(const Fault& fault) {
  const std::string_view fallback = fault.property->fallback;
  if (fault.verdict == schema::Verdict::Refused) {
    return "refuses the file";
  }
  if (fault.verdict == schema::Verdict::Kept) {
    return "takes it all the same";
  }
  if (fault.spec->type == schema::BlockType::Node && fault.property->name == "prefab") {
    return "loses the node";
  }
  if (fault.verdict == schema::Verdict::Misread && fault.property->type != ValueType::TextChoice) {
    return "silently reads it as " + zeroFor(fault);
  }
  if (fault.spec->type == schema::BlockType::Override) {
    return "does not set this value";
  }
  return fallback.empty() || fault.property->isList ? "ignores it" : "uses the default, " + excerpt(fallback);
}

std::string unquotedText(Node value) {
  return value.is(Kind::String) || value.is(Kind::Reference) ? syntax::wordValue(value)
                                                             : std::string(value.text());
}

std::optional<std::string> colorMeantBy(Node value) {
  if (const std::string text = unquotedText(value); value.is(Kind::String)) {
    const std::string digits = text.substr(text.starts_with('#') ? 1 : 0);
    const bool fits = hasOnlyHexDigits(digits) && (digits.size() == 6 || digits.size() == 8);
    return fits ? std::optional(fmt::format("#{:f<8}", digits)) : std::nullopt;
  }
  std::vector<double> lanes;
  for (const Node item : syntax::listItems(value)) {
    lanes.push_back(syntax::numberValue(item).value_or(-1));
  }
  if (lanes.size() < 3 || lanes.size() > 4 || std::ranges::min(lanes) < 0 || std::ranges::max(lanes) > 255) {
    return std::nullopt;
  }
  const double scale = std::ranges::max(lanes) > 1 ? 1 : 255;
  std::string digits;
  for (const double lane : lanes) {
    digits += fmt::format("{:02x}", std::lround(lane * scale));
  }
  return fmt::format("#{:f<8}", digits);
}

/// One number stands for all lanes. A list is cut, or filled up from the default.
std::optional<std::string> vectorMeantBy(Node value, const schema::PropertySpec& property) {
  std::vector<std::string_view> lanes;
  for (const Node item : syntax::listItems(value)) {
    lanes.push_back(syntax::numberValue(item) ? item.text() : "0");
  }
  const bool isOneNumber = syntax::numberValue(value) && property.type != ValueType::Quat;
  if (lanes.empty() && !isOneNumber) {
    return std::nullopt;
  }
  const std::string_view filler = property.fallback.ends_with(" 1]") ? "1" : "0";
  lanes.resize(infoFor(property.type).lanes, isOneNumber ? value.text() : filler);
  return fmt::format("[{}]", fmt::join(lanes, ", "));
}

std::optional<std::string> idMeantBy(Node value, ValueType type) {
  std::string digits = unquotedText(value);
  std::erase_if(digits, [](char letter) { return letter == '-' || letter == ' '; });
  if (!AssetId::parse(digits)) {
    return std::nullopt;
  }
  const std::string quoted = syntax::quote(digits);
  const bool isNode = infoFor(type).referent == schema::Referent::Node;
  return type == ValueType::AssetId ? quoted : fmt::format("{}({})", isNode ? "node" : "asset", quoted);
}

std::optional<std::string> choiceMeantBy(Node value, const schema::PropertySpec& property) {
  const auto meant = meantChoice(property, unquotedText(value));
  if (!meant) {
    return std::nullopt;
  }
  const bool isBare = property.type != ValueType::TextChoice && syntax::isBareWord(*meant);
  return isBare ? std::string(*meant) : syntax::quote(*meant);
}

std::optional<std::string> valueMeantBy(const Fault& fault) {
  const Node value = fault.node;
  const std::string text = unquotedText(value);
  if (fault.kind == FaultKind::NotAList) {
    return fmt::format("[{}]", value.text());
  }
  if (!fault.property->choices.empty()) {
    return choiceMeantBy(value, *fault.property);
  }
  switch (infoFor(fault.expected).shape) {
  case Shape::Bool:
    return meantBool(text) ? std::optional<std::string>(*meantBool(text) ? "true" : "false") : std::nullopt;
  case Shape::Number:
  case Shape::Whole:
    return isNumberToken(text) ? std::optional(text) : std::nullopt;
  case Shape::Text:
  case Shape::Word:
    return value.isToken() ? std::optional(syntax::quote(text)) : std::nullopt;
  case Shape::Color:
    return colorMeantBy(value);
  case Shape::Vector:
    return vectorMeantBy(value, *fault.property);
  case Shape::Id:
  case Shape::AssetReference:
    return idMeantBy(value, fault.expected);
  default:
    return std::nullopt;
  }
}

/// A value that surely fits there.
std::string plainValueFor(const Fault& fault) {
  const schema::PropertySpec& property = *fault.property;
  const Shape shape = infoFor(fault.expected).shape;
  const bool isWhole =
      fault.kind == FaultKind::NotAList || (!property.isList && fault.expected == property.type);
  if (isWhole && !property.fallback.empty()) {
    return std::string(property.fallback);
  }
  if (shape == Shape::Id || shape == Shape::AssetReference) {
    const bool mayBeNone =
        (fault.expected == ValueType::LooseAsset || fault.expected == ValueType::NodeRef) &&
        fault.spec->type != schema::BlockType::Project;
    const std::string_view word = fault.expected == ValueType::NodeRef ? "node" : "asset";
    return mayBeNone ? fmt::format("{}(\"{}\")", word, AssetId().text()) : "";
  }
  if (isWhole && !property.example.empty()) {
    return std::string(property.example);
  }
  if (!property.choices.empty()) {
    return std::string(property.choices.front().word);
  }
  const bool hasZero = shape == Shape::Number || shape == Shape::Whole || shape == Shape::Vector;
  return hasZero ? zeroFor(fault) : "";
}

void offerValues(Diagnostic& diagnostic, const Fault& fault) {
  const Node value = fault.node;
  const std::optional<std::string> meant = valueMeantBy(fault);
  if (meant) {
    // Only quotes, or the case of a word, stand between the text and its meaning.
    const std::string written = lowerCased(unquotedText(value));
    const bool isSure = lowerCased(*meant) == written || lowerCased(*meant) == syntax::quote(written);
    diagnostic.fixes.push_back(replacement(value.span(), *meant, keptIf(isSure)));
  } else if (fault.property->declares && infoFor(fault.expected).shape == Shape::Id) {
    diagnostic.fixes.push_back(renewingId(value.span()));
  } else if (std::string plain = plainValueFor(fault); !plain.empty()) {
    diagnostic.fixes.push_back(replacement(value.span(), std::move(plain), Intent::Guessed));
  }
}

std::string wantedBy(const Fault& fault) {
  const schema::PropertySpec& property = *fault.property;
  constexpr std::size_t mostListed = 8;
  if (fault.kind == FaultKind::NotAList) {
    return describe(property);
  }
  if (fault.kind == FaultKind::MalformedId) {
    return "an id of 32 hex digits";
  }
  if (property.choices.empty() || property.choices.size() > mostListed) {
    return std::string(describe(fault.expected));
  }
  if (property.type == ValueType::TextChoice) {
    return listOfChoices(property) + ", in quotes";
  }
  return listOfChoices(property) + (fault.node.is(Kind::String) ? ", without quotes" : "");
}

void reportWrongShape(const Fault& fault, Code code, Findings& findings) {
  const schema::PropertySpec& property = *fault.property;
  const bool isItem =
      fault.kind != FaultKind::NotAList && (property.isList || fault.expected != property.type);
  const std::string subject =
      property.name.empty() ? "This" : fmt::format("{}`{}`", isItem ? "An item of " : "", property.name);
  offerValues(findings.add(code, fault.node.span(),
                           fmt::format("{} must be {}, not {}. The engine {}.", subject, wantedBy(fault),
                                       excerpt(fault.node.text()), outcomeOf(fault))),
              fault);
}

void reportUnlistedChoice(const Fault& fault, Code code, Findings& findings) {
  const std::string word = syntax::wordValue(fault.node);
  Diagnostic& diagnostic = reportUnlisted(
      {fault.node.span(), fmt::format("choice `{}` for `{}`", excerpt(word), fault.property->name),
       "it " + outcomeOf(fault), code},
      word, nearMiss(word, schema::wordsOf(fault.property->choices)), findings);
  diagnostic.fixes.clear();
  offerValues(diagnostic, fault);
}

void reportOutOfRange(const Fault& fault, Code code, Findings& findings) {
  const schema::Range& range = fault.property->range;
  const bool isBelow = range.min && syntax::numberValue(fault.node) < range.min;
  const std::string limit = syntax::formatNumber(isBelow ? *range.min : *range.max);
  const bool isOpen = !isBelow && range.excludesMax;
  const std::string_view relation = isBelow ? "at least" : isOpen ? "below" : "at most";
  findings
      .add(code, fault.node.span(),
           fmt::format("`{}` must be {} {}, not {}. The engine {}.", fault.property->name, relation, limit,
                       excerpt(fault.node.text()), outcomeOf(fault)))
      .fixes.push_back(replacement(fault.node.span(), isOpen ? std::string(fault.property->fallback) : limit,
                                   Intent::Guessed));
}

void reportLostDigits(const Fault& fault, Code code, Findings& findings) {
  const double whole = std::trunc(syntax::numberValue(fault.node).value_or(0));
  const bool isFraction = fault.kind == FaultKind::Fraction;
  const std::string misreading =
      isFraction ? "cuts it to " + syntax::formatNumber(whole) : "reads another number";
  findings
      .add(code, fault.node.span(),
           fmt::format("`{}` must be {}, not {}. The engine {}.", fault.property->name,
                       isFraction ? "a whole number" : "a number that fits in 32 bits",
                       excerpt(fault.node.text()),
                       fault.verdict == schema::Verdict::Refused ? outcomeOf(fault) : misreading))
      .fixes.push_back(replacement(fault.node.span(),
                                   isFraction ? syntax::formatNumber(whole) : plainValueFor(fault),
                                   Intent::Guessed));
}

void reportUnlistedMember(const Fault& fault, Code code, Findings& findings) {
  const syntax::Pair pair(fault.node);
  const bool spoilsAll =
      fault.verdict == schema::Verdict::Refused || fault.property->type == ValueType::Curve;
  reportUnlisted({pair.key().span(),
                  fmt::format("member `{}` in `{}`", excerpt(pair.name()), fault.property->name),
                  spoilsAll ? "it " + outcomeOf(fault) : "it is ignored", code},
                 pair.name(), nearMiss(pair.name(), schema::namesOf(fault.property->members())), findings)
      .fixes.push_back(removal(pair.span(), excerpt(pair.name()), Intent::Guessed));
}

Code codeForMisshapen(const Fault& fault) {
  if (fault.kind != FaultKind::MalformedId) {
    return Code::WrongType;
  }
  return infoFor(fault.expected).referent == schema::Referent::Node ? Code::BadNodeId : Code::MissingAsset;
}

} // namespace

void reportMisfitValue(const Fault& fault, Code refusal, Findings& findings) {
  const auto refusalOr = [&](Code code) {
    return fault.verdict == schema::Verdict::Refused ? refusal : code;
  };
  // The engine will get no third space, and a script's enum is the project's own.
  const bool listsAllChoices = fault.property->type == ValueType::TextChoice ||
                               fault.spec->type == schema::BlockType::Script ||
                               fault.spec->type == schema::BlockType::MaterialParams;
  if (fault.kind == FaultKind::UnknownChoice && !listsAllChoices) {
    reportUnlistedChoice(fault, refusalOr(Code::MisspeltName), findings);
  } else if (fault.kind == FaultKind::UnknownMember) {
    reportUnlistedMember(fault, refusalOr(Code::MisspeltName), findings);
  } else if (fault.kind == FaultKind::OutOfRange) {
    reportOutOfRange(fault, refusalOr(Code::OutOfRange), findings);
  } else if (fault.kind == FaultKind::Fraction || fault.kind == FaultKind::Overflow) {
    reportLostDigits(fault, refusalOr(Code::WrongType), findings);
  } else {
    reportWrongShape(fault, refusalOr(codeForMisshapen(fault)), findings);
  }
}

} // namespace aetext::language
