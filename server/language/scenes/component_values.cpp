#include "language/scenes/component_values.hpp"

#include "base/strings.hpp"
#include "language/formats/block_rules.hpp"
#include "language/formats/unlisted_names.hpp"
#include "language/scenes/named_params.hpp"
#include "schema/components.hpp"

#include <aetext/parser/literals.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace aetext::language {
namespace {

using syntax::Node;

void checkCurveKeys(Node curve, Findings& findings) {
  const syntax::Pair keys = lastPairNamed(curve, "keys");
  const std::vector<Node> items = syntax::listItems(keys.value());
  if (const syntax::Pair ease = lastPairNamed(curve, "ease"); ease && !items.empty()) {
    findings
        .add(Code::NoEffect, keys.key().span(),
             "This curve follows its `ease`, so the engine ignores its keys.")
        .fixes = {removal(ease.span(), "ease", Intent::Guessed),
                  removal(keys.span(), "keys", Intent::Guessed)};
    return;
  }
  std::map<float, Node> byTime;
  for (const Node key : items) {
    const std::vector<Node> parts = syntax::listItems(key);
    const std::optional<double> time = parts.empty() ? std::nullopt : syntax::numberValue(parts.front());
    const Node earlier = time ? std::exchange(byTime[toFloat32(*time)], key) : Node();
    if (earlier && findings.wants(Code::NoEffect)) {
      findings
          .add(Code::NoEffect, earlier.span(),
               "A later key has the same time, so the engine ignores this one.")
          .fixes.push_back(removingItem(keys.value(), earlier));
    }
  }
}

class EffectsCheck {
public:
  EffectsCheck(const schema::CheckedBlock& component, Findings& findings)
      : list_(component.value("effects")), isOn_(syntax::boolValue(component.value("enabled")) != false),
        findings_(findings) {}

  void run() {
    for (const Node effect : syntax::listItems(list_)) {
      if (isWholeStruct(effect) && findings_.wants(Code::BadEffects) && findings_.wants(Code::UnlistedName)) {
        check(effect);
      }
    }
  }

private:
  static bool isBlank(Node value) {
    return !value || (value.is(syntax::Kind::String) &&
                      syntax::wordValue(value).find_first_not_of(" \t") == std::string::npos);
  }

  /// Where to report a member that may be absent.
  static Span placeOf(Node effect, std::string_view name) {
    const syntax::Pair member = lastPairNamed(effect, name);
    return member ? member.span() : Span{effect.span().start, effect.span().start + 1};
  }

  std::vector<Fix>& refuse(Span span, std::string_view problem) {
    return findings_.add(Code::BadEffects, span, fmt::format("{}, so an export fails.", problem)).fixes;
  }

  Fix removalOf(Node effect) const { return removingItem(list_, effect, "the effect"); }

  void check(Node effect) {
    const Node type = lastPairNamed(effect, "typeID").value();
    if (isBlank(type)) {
      return refuse(placeOf(effect, "typeID"), "This effect has no `typeID`").push_back(removalOf(effect));
    }
    const std::string name = syntax::wordValue(type);
    checkInstanceId(effect, schema::shortNameOf(name));
    if (!isOn_ || syntax::boolValue(lastPairNamed(effect, "enabled").value()) != true ||
        !type.is(syntax::Kind::String)) {
      return;
    }
    if (const schema::BlockSpec* spec = schema::findEffect(name)) {
      checkVersion(effect);
      checkAssets(effect, name);
      checkNamedParams(lastPairNamed(effect, "parameters").value(), {name, spec->properties}, findings_);
    } else {
      reportUnlisted({syntax::wordSpan(type), fmt::format("effect `{}`", excerpt(name)), "an export fails",
                      Code::BadEffects},
                     name, nearMiss(name, namesOfVariants(schema::builtInEffects())), findings_)
          .fixes.push_back(removalOf(effect));
    }
  }

  void checkInstanceId(Node effect, std::string_view stem) {
    const Node id = lastPairNamed(effect, "instanceID").value();
    if (!isBlank(id) && ids_.insert(syntax::wordValue(id)).second) {
      return;
    }
    std::string fresh(stem);
    while (list_.text().find(syntax::quote(fresh)) != std::string_view::npos) {
      fresh += '2';
    }
    refuse(placeOf(effect, "instanceID"),
           isBlank(id) ? "This effect has no `instanceID`" : "An earlier effect has this `instanceID`")
        .push_back(settingMember(effect, "instanceID", syntax::quote(fresh)));
  }

  /// A higher one may be that of a newer engine.
  void checkVersion(Node effect) {
    const Node version = lastPairNamed(effect, "version").value();
    if (!version || syntax::numberValue(version).value_or(1) < 1) {
      refuse(placeOf(effect, version ? "version" : "typeID"), "This effect lacks `version=1`")
          .push_back(settingMember(effect, "version", "1"));
    }
  }

  void checkAssets(Node effect, std::string_view type) {
    const auto isSet = [](syntax::Pair member) {
      return !AssetId::parse(syntax::wordValue(member.value())).value_or(AssetId()).isNone();
    };
    for (const auto& [name, taker] :
         {std::pair("lut", "postfx.color-grading"), {"material", "postfx.custom"}}) {
      if (const syntax::Pair member = lastPairNamed(effect, name); isSet(member) && type != taker) {
        refuse(member.key().span(), fmt::format("Only {} takes a `{}`", taker, name))
            .push_back(removal(member.span(), name, Intent::Guessed));
      }
    }
    if (type == "postfx.custom" && !isSet(lastPairNamed(effect, "material"))) {
      refuse(placeOf(effect, "enabled"), "This effect is on, and has no `material`")
          .push_back(settingMember(effect, "enabled", "false"));
    }
  }

  Node list_;
  bool isOn_;
  Findings& findings_;
  std::set<std::string> ids_;
};

} // namespace

void checkComponentValues(const schema::CheckedBlock& component, bool isPreset, Findings& findings) {
  for (const schema::PropertySpec& property : component.spec().properties) {
    if (property.type == schema::ValueType::Curve && isWholeStruct(component.value(property.name))) {
      checkCurveKeys(component.value(property.name), findings);
    }
  }
  if (component.spec().variant != postProcessComponent || component.damaged()) {
    return;
  }
  Findings found;
  EffectsCheck(component, found).run();
  for (Diagnostic& diagnostic : found.take()) {
    diagnostic.severity = isPreset ? std::max(diagnostic.severity, Severity::Warning) : diagnostic.severity;
    findings.add(std::move(diagnostic));
  }
}

} // namespace aetext::language
