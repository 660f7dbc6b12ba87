#include "language/formats/unlisted_names.hpp"

#include "base/strings.hpp"
#include "language/suggest.hpp"
#include "schema/components.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace aetext::language {
namespace {

/// With its dot; empty for a plain word.
std::string_view qualifierOf(std::string_view name) {
  return name.substr(0, name.rfind('.') + 1);
}

/// `Body3D` is no slip for `Body2D`, nor `F13` for `F12`: that is how the engine grows.
bool differsInNumbers(std::string_view written, std::string_view known) {
  const auto digitsOf = [](std::string_view name) {
    std::string digits(name);
    std::erase_if(digits, [](char letter) { return letter < '0' || letter > '9'; });
    return digits;
  };
  return !digitsOf(written).empty() && !digitsOf(known).empty() && digitsOf(written) != digitsOf(known);
}

std::size_t slipsAllowedIn(std::string_view written) {
  constexpr std::size_t shortestWithOne = 3;
  constexpr std::size_t shortestWithTwo = 10;
  const std::size_t length = schema::shortNameOf(written).size();
  return length >= shortestWithTwo ? 2 : length >= shortestWithOne ? 1 : 0;
}

/// The right short name, alone or under a wrong one of the engine's own qualifiers. Under any other, it may
/// well be the game's.
std::optional<std::string_view> fullNameFor(std::string_view written, const KnownNames& known) {
  const std::string_view qualifier = qualifierOf(written);
  NearestWord nearestQualifier(qualifier, 1);
  NearestWord nearest(schema::shortNameOf(written), qualifier.empty() ? slipsAllowedIn(written) : 0);
  for (const std::string_view name : known) {
    if (!qualifierOf(name).empty() &&
        !differsInNumbers(schema::shortNameOf(written), schema::shortNameOf(name))) {
      nearestQualifier.consider(qualifierOf(name));
      nearest.consider(schema::shortNameOf(name));
    }
  }
  if (!nearest.best() || (!qualifier.empty() && !nearestQualifier.best())) {
    return std::nullopt;
  }
  return *std::ranges::find(known, *nearest.best(), schema::shortNameOf);
}

} // namespace

std::optional<std::string_view> nearMiss(std::string_view written, const KnownNames& known) {
  NearestWord nearest(written, slipsAllowedIn(written));
  for (const std::string_view name : known) {
    if (!differsInNumbers(written, name)) {
      nearest.consider(name);
    }
  }
  return nearest.best() ? nearest.best() : fullNameFor(written, known);
}

KnownNames namesOfVariants(std::span<const schema::BlockSpec> variants) {
  KnownNames names;
  for (const schema::BlockSpec& variant : variants) {
    if (variant.component == nullptr || !variant.component->internal) {
      names.push_back(variant.variant);
    }
  }
  return names;
}

Diagnostic& reportUnlisted(const UnlistedName& name, std::string_view written,
                           std::optional<std::string_view> meant, Findings& findings) {
  if (!meant) {
    return findings.add(
        Code::UnlistedName, name.span,
        fmt::format("aetext knows no {}. Unless a newer engine or the game's Go code does, {}.", name.what,
                    name.consequence));
  }
  Diagnostic& diagnostic = findings.add(
      name.code, name.span, fmt::format("The engine has no {}, so {}.", name.what, name.consequence));
  offerMeant(diagnostic, name.span, *meant, keptIf(equalIgnoringCase(*meant, written)));
  return diagnostic;
}

} // namespace aetext::language
