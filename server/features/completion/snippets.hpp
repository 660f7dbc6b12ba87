#pragma once

// The text that a completion inserts for a block, a property or a value, all drawn from the schema.

#include "features/fitting_values.hpp"

namespace aetext::features {

/// The same text twice: plain and on one line, and with tab stops.
struct Snippet {
  std::string plain;
  std::string withStops;
  /// The first stop is a place to complete a name or an asset.
  bool leadsOn = false;
};

/// Snippet text that inserts `text` as it is, so that `$1` is no tab stop.
std::string escapeSnippet(std::string_view text);

/// With a stop on each number.
Snippet valueSnippet(std::string_view value);
Snippet valueSnippet(const schema::PropertySpec& property, ValueKinds kinds);
Snippet propertySnippet(const schema::PropertySpec& property, ValueKinds kinds);
/// With all that it requires, and a fresh id if it needs one. Its later lines are indented as if it stood at
/// the margin, as editors expect.
Snippet blockSnippet(const syntax::Tree& tree, const schema::BlockSpec& spec, ValueKinds kinds);
/// An `outer` block that holds one `inner`.
Snippet nestedSnippet(const syntax::Tree& tree, const schema::BlockSpec& outer,
                      const schema::BlockSpec& inner);

} // namespace aetext::features
