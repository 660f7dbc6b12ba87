#pragma once

// What the entries of an instance show without its prefab.

#include "language/formats/format_judge.hpp"
#include "schema/checked_block.hpp"

namespace aetext::language {

/// Whether it is ids in lower case with `/` between them.
bool isWellFormedKey(std::string_view key);
/// Whether `orphan=true` switches the entry off.
bool isSwitchedOff(syntax::Block entry);

/// An override's `prop`, split at its last dot. `owner` is empty if it has none.
struct OverrideTarget {
  explicit OverrideTarget(syntax::Node prop);

  std::string owner;
  std::string field;
  Span ownerSpan;
  Span fieldSpan;
};

void checkInstanceEntry(const schema::CheckedBlock& entry, FormatJudge& judge);
/// Reports a name that is no built-in component's. `consequence` is as in `UnlistedName`.
void checkComponentName(std::string_view name, Span span, std::string_view consequence, Findings& findings);
/// Holds an override's value against the row of what it sets. The engine reads it loosely, whatever that is.
void checkOverrideValue(syntax::Block entry, schema::PropertySpec property, FormatJudge& judge);

/// Reports a value for a field of the transform that is of the other space than the node.
void checkSpaceOfOverride(syntax::Node value, std::string_view field, bool is3d, Findings& findings);

} // namespace aetext::language
