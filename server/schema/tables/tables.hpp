#pragma once

// What the tables share. Only the schema's own sources include this.

#include "schema/specs.hpp"

namespace aetext::schema {

extern const std::span<const BlockSpec> animationBlocks;
extern const std::span<const BlockSpec> sceneBlocks;
extern const std::span<const BlockSpec> projectBlocks;
extern const std::span<const BlockSpec> defaultsBlocks;
extern const std::span<const BlockSpec> assetFileBlocks;
extern const std::span<const BlockSpec> testFileBlocks;

/// Builds a `PropertySpec` in one expression. Each function sets the member of like name.
class Row {
  // Clang can evaluate this template only if it stands before its callers.
  template <typename Value>
  constexpr Row with(Value PropertySpec::*member, Value value) const {
    Row changed = *this;
    changed.spec_.*member = value;
    return changed;
  }

  PropertySpec spec_;

public:
  constexpr explicit Row(PropertySpec spec) : spec_(spec) {}
  constexpr operator PropertySpec() const { return spec_; }

  constexpr Row required() const { return with(&PropertySpec::required, true); }
  constexpr Row list() const { return with(&PropertySpec::isList, true); }
  constexpr Row declares() const { return with(&PropertySpec::declares, true); }
  constexpr Row addsUp() const { return with(&PropertySpec::addsUp, true); }
  constexpr Row ownCheck() const { return with(&PropertySpec::ownCheck, true); }
  constexpr Row of(AssetKind kind) const { return with(&PropertySpec::asset, kind); }
  constexpr Row oneOf(std::span<const Choice> choices) const { return with(&PropertySpec::choices, choices); }
  constexpr Row example(std::string_view text) const { return with(&PropertySpec::example, text); }
  constexpr Row misfit(Verdict verdict) const { return with(&PropertySpec::misfit, std::optional(verdict)); }
  constexpr Row itemMisfit(Verdict verdict) const {
    return with(&PropertySpec::itemMisfit, std::optional(verdict));
  }
  constexpr Row members(std::span<const PropertySpec> rows) const {
    return with(&PropertySpec::firstMember, rows.data()).with(&PropertySpec::memberCount, rows.size());
  }

  constexpr Row within(std::optional<double> min, std::optional<double> max,
                       Verdict beyond = Verdict::Refused) const {
    return with(&PropertySpec::range, Range{min, max, beyond});
  }
  /// From 0 up to, but not including, 1.
  constexpr Row belowOne() const {
    return with(&PropertySpec::range, Range{0.0, 1.0, Verdict::Refused, true});
  }
};

constexpr Row attribute(std::string_view name, ValueType type, std::string_view fallback,
                        std::string_view help) {
  return Row({.name = name, .type = type, .help = help, .fallback = fallback});
}

constexpr Row field(std::string_view name, ValueType type, std::string_view fallback, std::string_view help) {
  return Row({.name = name, .type = type, .help = help, .fallback = fallback, .place = Place::Field});
}

inline constexpr Row fileVersion =
    attribute("version", ValueType::Int64, "1", "The version of the format. The engine refuses one above 1.")
        .misfit(Verdict::Misread)
        .within({}, 1);

/// The loose reader, which refuses next to nothing. `strangers` is its verdict on all that it does not know.
constexpr Rules forgiving(Verdict strangers, Repeat repeats, Verdict missing = Verdict::Refused) {
  return {strangers, strangers, strangers, Verdict::Misread, missing, repeats};
}

inline constexpr Identity firstOfItsName = {.twins = Repeat::FirstCounts};

inline constexpr Choice spaceChoices[] = {
    {"2d", "In the plane, with a `transform`."},
    {"3d", "In space, with a `transform3d`."},
};

} // namespace aetext::schema
