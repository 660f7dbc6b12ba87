#include "language/scenes/named_params.hpp"

#include "base/strings.hpp"
#include "language/formats/block_rules.hpp"
#include "language/formats/unlisted_names.hpp"

#include <aetext/parser/literals.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace aetext::language {
namespace {

using schema::ValueType;
using syntax::Node;

std::string_view memberHolding(const schema::PropertySpec& param) {
  const std::string_view kind = paramKindFor(param);
  if (kind == "int") {
    return "integer";
  }
  if (kind == "bool") {
    return "boolean";
  }
  return kind == "texture" ? "asset" : "value";
}

/// As the member that holds it takes it. Each float and vector fills a list of four.
std::string defaultOfParam(const schema::PropertySpec& param) {
  const std::string_view holder = memberHolding(param);
  if (holder == "integer") {
    return syntax::parseNumber(param.fallback) ? std::string(param.fallback)
                                               : std::to_string(param.findChoice(param.fallback).value_or(0));
  }
  if (holder == "boolean") {
    return param.fallback == "true" || param.fallback == "1" ? "true" : "false";
  }
  std::string lanes(param.fallback.empty() ? "0" : param.fallback);
  std::erase_if(lanes, [](char letter) { return letter == '[' || letter == ']'; });
  for (auto count = std::ranges::count(lanes, ',') + 1; count < 4; ++count) {
    lanes += ", 0";
  }
  return '[' + lanes + ']';
}

class NamedParamCheck {
public:
  NamedParamCheck(Node list, const ParamOwner& owner, Findings& findings)
      : list_(list), owner_(owner), findings_(findings) {}

  void check(Node item) {
    const Node name = lastPairNamed(item, "name").value();
    // A name of another type has been reported as that.
    if (name && !name.is(syntax::Kind::String)) {
      return;
    }
    const std::string written = syntax::wordValue(name);
    const auto param = std::ranges::find(owner_.params, written, &schema::PropertySpec::name);
    if (param == owner_.params.end()) {
      reportUnknown(item, name ? syntax::wordSpan(name) : item.span(), written);
    } else if (!seen_.insert(param->renamedTo.empty() ? param->name : param->renamedTo).second) {
      refuse(name.span(), fmt::format("`{}` is set twice", excerpt(written))).push_back(removalOf(item));
    } else if (hasRightKind(item, name, *param) && param->range.beyond == schema::Verdict::Refused) {
      checkRange(item, name, *param);
    }
  }

private:
  std::vector<Fix>& refuse(Span span, std::string_view problem) {
    return findings_.add(owner_.misfitCode, span, fmt::format("{}, so an export fails.", problem)).fixes;
  }

  Fix removalOf(Node item) const { return removingItem(list_, item, "the param"); }

  void reportUnknown(Node item, Span span, const std::string& written) {
    const auto meant = nearMiss(written, schema::namesOf(owner_.params));
    Diagnostic& diagnostic =
        !meant && (owner_.listsAll || written.empty())
            ? findings_.add(owner_.unknownCode, span,
                            fmt::format("{} has no param {}, so {}.", owner_.name, inQuotes(written),
                                        owner_.unknownOutcome))
            : reportUnlisted({span, fmt::format("param `{}` in {}", excerpt(written), owner_.name),
                              std::string(owner_.unknownOutcome), owner_.unknownCode},
                             written, meant, findings_);
    diagnostic.fixes.push_back(removalOf(item));
  }

  bool hasRightKind(Node item, Node name, const schema::PropertySpec& param) {
    constexpr std::string_view kinds[] = {"float", "int", "bool", "vec2", "vec3", "vec4", "texture"};
    const Node kind = lastPairNamed(item, "kind").value();
    const std::string_view written = kind ? kind.text() : "float";
    const std::string_view wanted = paramKindFor(param);
    // Any other word has been reported, and a number may be right.
    if (written != wanted && param.type != ValueType::Any && std::ranges::count(kinds, written) > 0) {
      refuse((kind ? kind : name).span(),
             fmt::format("`{}` is of kind {}, not {}", param.name, wanted, written))
          .push_back(settingMember(item, "kind", wanted));
    }
    return written == wanted;
  }

  void checkRange(Node item, Node name, const schema::PropertySpec& param) {
    const std::string_view holder = memberHolding(param);
    const Node value = lastPairNamed(item, holder).value();
    const double least = param.range.min.value_or(0);
    const double most = param.range.max.value_or(0);
    const std::string rule = fmt::format("`{}` must be from {} to {}", param.name,
                                         syntax::formatNumber(least), syntax::formatNumber(most));
    if (!value && least > 0) {
      refuse(name.span(), fmt::format("{}, and without `{}` it is 0", rule, holder))
          .push_back(settingMember(item, holder, defaultOfParam(param)));
    }
    std::vector<Node> lanes = holder == "value" ? syntax::listItems(value) : std::vector{value};
    lanes.resize(std::max(infoFor(param.type).lanes, 1U));
    for (const Node lane : lanes) {
      const double number = syntax::numberValue(lane).value_or(least);
      if (toFloat32(number) < toFloat32(least) || toFloat32(number) > toFloat32(most)) {
        refuse(lane.span(), rule)
            .push_back(replacement(lane.span(), syntax::formatNumber(std::clamp(number, least, most)),
                                   Intent::Guessed));
      }
    }
  }

  Node list_;
  const ParamOwner& owner_;
  Findings& findings_;
  std::set<std::string_view> seen_;
};

} // namespace

bool isWholeStruct(Node value) {
  bool isWhole = value.is(syntax::Kind::Struct) && !value.damaged();
  for (const Node child : isWhole ? value.children() : syntax::Children()) {
    isWhole = isWhole && !child.damaged();
  }
  return isWhole;
}

Fix settingMember(Node holder, std::string_view name, std::string_view value) {
  const std::string member = fmt::format("{}={}", name, value);
  if (const syntax::Pair written = lastPairNamed(holder, name)) {
    return {FixKind::Replace, "Set " + member, written.span(), member};
  }
  Offset end = holder.span().start + 1;
  for (const Node child : holder.children()) {
    end = syntax::Pair(child) ? child.span().end : end;
  }
  return {FixKind::Replace, "Set " + member, Span::at(end), ' ' + member};
}

std::string_view paramKindFor(const schema::PropertySpec& param) {
  switch (param.type) {
  case ValueType::Int32:
  case ValueType::Enum:
    return "int";
  case ValueType::Bool:
    return "bool";
  case ValueType::Point:
    return "vec2";
  case ValueType::Vec3:
    return "vec3";
  case ValueType::Vec4:
    return "vec4";
  case ValueType::Asset:
    return "texture";
  default:
    return "float";
  }
}

std::string membersForParam(const schema::PropertySpec& param) {
  return fmt::format("kind={} {}={}", paramKindFor(param), memberHolding(param), defaultOfParam(param));
}

void checkNamedParams(Node list, const ParamOwner& owner, Findings& findings) {
  NamedParamCheck check(list, owner, findings);
  for (const Node item : syntax::listItems(list)) {
    // Each removal reads the whole list, so a long one of mistakes ends where no more would be shown.
    if (isWholeStruct(item) && findings.wants(owner.misfitCode) && findings.wants(owner.unknownCode) &&
        findings.wants(Code::UnlistedName)) {
      check.check(item);
    }
  }
}

} // namespace aetext::language
