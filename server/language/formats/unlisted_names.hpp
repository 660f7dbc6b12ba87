#pragma once

// The engine grows, and our tables lag. So a name that they lack is a mistake only if it is close to one that
// they have.

#include "language/findings.hpp"
#include "schema/specs.hpp"

#include <optional>
#include <string>
#include <vector>

namespace aetext::language {

using KnownNames = std::vector<std::string_view>;

/// The name of which `written` is a slip of the pen, or the short form.
std::optional<std::string_view> nearMiss(std::string_view written, const KnownNames& known);

/// The names of the variants, without those that no file should hold.
KnownNames namesOfVariants(std::span<const schema::BlockSpec> variants);

struct UnlistedName {
  /// Of the name, without quotes.
  Span span;
  /// Such as "component `weather.Rain2D`".
  std::string what;
  /// What the engine does if it lacks the name too, as a clause: "it ignores this line".
  std::string consequence;
  /// The code of a near miss.
  Code code = Code::MisspeltName;
};

/// A near miss with its fix if something is `meant`, and otherwise a hint. `written` is the text at the span.
Diagnostic& reportUnlisted(const UnlistedName& name, std::string_view written,
                           std::optional<std::string_view> meant, Findings& findings);

} // namespace aetext::language
