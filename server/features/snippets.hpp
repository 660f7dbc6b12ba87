#pragma once

// The text that a completion inserts for a block, a property or a value, all drawn from the schema.

#include "language/document.hpp"
#include "language/schema.hpp"

namespace aetext::features {

/// The same text twice: plain and on one line, and with tab stops.
struct Snippet {
  std::string plain;
  std::string withStops;
  /// The first stop is a place to complete a name or an asset.
  bool leadsOn = false;
};

/// The kinds on which a block's values depend: its own, its param's or its track's.
struct ValueKinds {
  language::ParamKind param = language::ParamKind::Unknown;
  language::TrackKind track = language::TrackKind::Unknown;
};

ValueKinds valueKindsIn(const language::Document& document, syntax::Block block, syntax::Block parent);

/// The choices of `property` that the engine takes there.
std::vector<language::Choice> fittingChoices(const language::PropertySpec& property, ValueKinds kinds);
/// Values to start from, as they are written, the likeliest first. There is at least one.
std::vector<std::string> startingValues(const language::PropertySpec& property, ValueKinds kinds);

/// With a stop on each number.
Snippet valueSnippet(std::string_view value);
Snippet propertySnippet(const language::PropertySpec& property, ValueKinds kinds);
/// With all that it requires. Its later lines are indented as if it stood at the margin, as editors expect.
Snippet blockSnippet(const syntax::Tree& tree, const language::BlockSpec& spec, ValueKinds kinds);

} // namespace aetext::features
