#include "schema/value_check.hpp"

#include "base/strings.hpp"

#include <aetext/parser/literals.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace aetext::schema {
namespace {

using syntax::Kind;
using syntax::Node;

bool isNumber(Node value) {
  const Kind kind = value.kind();
  return kind == Kind::Int || kind == Kind::Float;
}

bool isText(Node value) {
  return value.is(Kind::String) || value.is(Kind::Reference);
}

bool isId(std::string_view digits) {
  constexpr std::size_t idLength = 32;
  return digits.size() == idLength && hasOnlyHexDigits(digits);
}

bool hasShape(Node value, const ValueTypeInfo& info) {
  switch (info.shape) {
  case Shape::Bool:
    return syntax::boolValue(value).has_value();
  case Shape::Number:
  case Shape::Whole:
    return isNumber(value);
  case Shape::Scalar:
    return isNumber(value) || syntax::boolValue(value).has_value();
  case Shape::Text:
  case Shape::Id:
    return isText(value);
  case Shape::Word:
    return value.is(Kind::Name) || isText(value);
  case Shape::Name:
    return !syntax::wordSpan(value).empty() && (value.is(Kind::Name) || isText(value)) &&
           !syntax::boolValue(value).has_value();
  case Shape::Enum:
    return isNumber(value) || (value.is(Kind::Name) && !syntax::boolValue(value).has_value());
  case Shape::Vector:
    return value.is(Kind::List);
  case Shape::Color:
    return value.is(Kind::Color);
  case Shape::Curve:
  case Shape::Struct:
    return value.is(Kind::Struct);
  case Shape::AssetReference:
    return syntax::referenceType(value) == "asset";
  case Shape::Unchecked:
    break;
  }
  return true;
}

/// Where the loose reader notices a mistake, it keeps the default.
Verdict onceNoticed(Verdict verdict) {
  return verdict == Verdict::Misread ? Verdict::Dropped : verdict;
}

class ValueChecker {
public:
  ValueChecker(const BlockSpec& spec, syntax::Block block, Judge& judge)
      : spec_(spec), block_(block), judge_(judge) {}

  void check(Node value, const PropertySpec& property, Verdict verdict) const {
    if (!property.isList) {
      checkOne(value, property, verdict);
    } else if (value.is(Kind::List)) {
      for (const Node item : syntax::listItems(value)) {
        checkOne(item, property, property.itemMisfit.value_or(verdict));
      }
    } else if (syntax::isLegible(value)) {
      report(FaultKind::NotAList, verdict, value, property, property.type);
    }
  }

private:
  void report(FaultKind kind, Verdict verdict, Node node, const PropertySpec& property, ValueType expected,
              Node other = {}) const {
    judge_.report({kind, verdict, node, &spec_, block_, &property, property.place, expected, other});
  }

  void checkOne(Node value, const PropertySpec& property, Verdict verdict) const {
    const ValueTypeInfo& info = infoFor(property.type);
    if (info.shape == Shape::Unchecked || !syntax::isLegible(value) ||
        (property.takesColor && value.is(Kind::Color))) {
      return;
    }
    if (info.shape == Shape::Curve) {
      verdict = onceNoticed(verdict);
    }
    if (!hasShape(value, info)) {
      report(FaultKind::WrongShape, verdict, value, property, property.type);
    } else if (info.shape == Shape::Number || info.shape == Shape::Whole) {
      checkRange(value, property);
      checkDigits(value, property, verdict);
    } else if (info.shape == Shape::Vector) {
      checkLanes(value, property, verdict);
    } else if (info.shape == Shape::Struct || info.shape == Shape::Curve) {
      checkMembers(value, property, verdict);
    } else if (info.shape == Shape::Id || info.shape == Shape::AssetReference) {
      checkId(value, property, verdict);
    } else if (!property.choices.empty() && !isNumber(value)) {
      std::string buffer;
      if (!property.findChoice(syntax::wordValue(value, buffer))) {
        report(FaultKind::UnknownChoice, onceNoticed(verdict), value, property, property.type);
      }
    } else if (info.shape == Shape::Enum && spec_.type == BlockType::MaterialParams) {
      PropertySpec asNumber = property;
      asNumber.type = ValueType::Int32;
      checkDigits(value, asNumber, verdict);
    }
  }

  void checkRange(Node value, const PropertySpec& property) const {
    const Range& range = property.range;
    if (!range.beyond) {
      return;
    }
    const double written = syntax::numberValue(value).value_or(0);
    const double number = infoFor(property.type).shape == Shape::Whole ? std::trunc(written) : written;
    const bool above = range.max && (range.excludesMax ? number >= *range.max : number > *range.max);
    if (above || (range.min && number < *range.min)) {
      report(FaultKind::OutOfRange, *range.beyond, value, property, property.type);
    }
  }

  void checkDigits(Node value, const PropertySpec& property, Verdict verdict) const {
    // Only the checked reader and a shader's params refuse these. All others cut the number down.
    const bool isChecked = verdict == Verdict::Refused && spec_.type == BlockType::Component;
    const bool isRefused = isChecked || spec_.type == BlockType::MaterialParams;
    const double number = syntax::numberValue(value).value_or(0);
    const bool isBeyondInt32 = number < std::numeric_limits<std::int32_t>::min() ||
                               number > std::numeric_limits<std::int32_t>::max();
    if (infoFor(property.type).shape == Shape::Whole && std::trunc(number) != number) {
      report(FaultKind::Fraction, isRefused ? verdict : Verdict::Misread, value, property, property.type);
    } else if ((property.type == ValueType::Int32 && isBeyondInt32) ||
               (isChecked && std::abs(number) > std::numeric_limits<float>::max())) {
      report(FaultKind::Overflow, isRefused ? verdict : Verdict::Misread, value, property, property.type);
    }
  }

  void checkLanes(Node list, const PropertySpec& property, Verdict verdict) const {
    const bool isStrict = verdict == Verdict::Refused && property.type != ValueType::LoosePoint;
    const std::vector<Node> items = syntax::listItems(list);
    if (items.size() != infoFor(property.type).lanes) {
      report(FaultKind::WrongShape, verdict, list, property, property.type);
      return;
    }
    for (const Node item : items) {
      if (isNumber(item)) {
        checkRange(item, property);
      } else if (syntax::isLegible(item)) {
        report(FaultKind::WrongShape, isStrict ? Verdict::Refused : Verdict::Misread, item, property,
               ValueType::Number);
      }
    }
  }

  void checkId(Node value, const PropertySpec& property, Verdict verdict) const {
    std::string buffer;
    const std::string_view digits = syntax::wordValue(value, buffer);
    const bool mayBeEmpty = property.type == ValueType::LooseAsset || property.type == ValueType::NodeRef;
    // Only the loose reader takes a reference of one type for the other.
    const std::string_view wanted = property.type == ValueType::NodeRef ? "node" : "asset";
    if (spec_.type == BlockType::Script && value.is(Kind::Reference) &&
        syntax::referenceType(value) != wanted) {
      report(FaultKind::WrongShape, verdict, value, property, property.type);
    } else if (!isId(digits) && !(mayBeEmpty && digits.empty())) {
      report(FaultKind::MalformedId, onceNoticed(verdict), value, property, property.type);
    }
  }

  void checkMembers(Node value, const PropertySpec& property, Verdict verdict) const {
    std::vector<syntax::Pair> counted;
    for (const Node child : value.children()) {
      const syntax::Pair pair(child);
      if (!pair || pair.damaged()) {
        continue;
      }
      const PropertySpec* member = property.member(pair.name());
      if (member == nullptr) {
        report(FaultKind::UnknownMember, onceNoticed(verdict), pair, property, property.type);
        continue;
      }
      const auto earlier = std::ranges::find(counted, pair.name(), &syntax::Pair::name);
      if (earlier == counted.end()) {
        counted.push_back(pair);
      } else if (verdict == Verdict::Refused) {
        report(FaultKind::RepeatedMember, verdict, pair, property, property.type, *earlier);
      } else {
        report(FaultKind::RepeatedMember, Verdict::Dropped, *earlier, property, property.type, pair);
        *earlier = pair;
      }
    }
    for (const syntax::Pair pair : counted) {
      const PropertySpec& member = *property.member(pair.name());
      if (property.type == ValueType::Curve) {
        checkCurveMember(pair.value(), member, verdict);
      } else {
        check(pair.value(), member, verdict);
      }
    }
  }

  void checkCurveMember(Node value, const PropertySpec& member, Verdict verdict) const {
    // Unlike other enums, these take no number.
    if (member.type == ValueType::Enum && isNumber(value)) {
      report(FaultKind::WrongShape, verdict, value, member, member.type);
      return;
    }
    check(value, member, verdict);
    if (member.isList) {
      for (const Node key : syntax::listItems(value)) {
        checkCurveKey(key, member, verdict);
      }
    }
  }

  void checkCurveKey(Node key, const PropertySpec& keys, Verdict verdict) const {
    constexpr std::size_t numberCount = 4;
    constexpr std::string_view wordsAfter[] = {"interp", "tangent"};
    if (!syntax::isLegible(key)) {
      return;
    }
    const std::vector<Node> items = syntax::listItems(key);
    if (items.size() < 2 || items.size() > numberCount + std::size(wordsAfter)) {
      report(FaultKind::WrongShape, verdict, key, keys, keys.type);
      return;
    }
    for (std::size_t index = 0; index < items.size(); ++index) {
      const Node item = items[index];
      if (!syntax::isLegible(item)) {
        continue;
      }
      if (index >= numberCount) {
        const PropertySpec& word = *blockSpec(BlockType::Key).property(wordsAfter[index - numberCount]);
        if (!item.is(Kind::Name) || !word.findChoice(item.text())) {
          report(FaultKind::UnknownChoice, verdict, item, word, ValueType::Enum);
        }
      } else if (!isNumber(item)) {
        report(FaultKind::WrongShape, verdict == Verdict::Refused ? verdict : Verdict::Misread, item, keys,
               ValueType::Number);
      }
    }
  }

  const BlockSpec& spec_;
  syntax::Block block_;
  Judge& judge_;
};

} // namespace

void checkValue(Node value, const PropertySpec& property, const BlockSpec& spec, syntax::Block block,
                Judge& judge) {
  if (!property.ownCheck) {
    ValueChecker(spec, block, judge)
        .check(value, property, property.misfit ? *property.misfit : spec.rules.misfit);
  }
}

} // namespace aetext::schema
