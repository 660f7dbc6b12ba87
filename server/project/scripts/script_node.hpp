#pragma once

#include <compare>
#include <cstddef>
#include <string>

namespace aetext::project {

/// A node as a script reaches it. Only the scenes tell which nodes that may be.
struct ScriptNode {
  /// The place in `ScriptFacts::scripts` of the script that reaches it.
  std::size_t script = 0;
  /// The exported field that the way starts at. Empty for the script's own node.
  std::string field = {};
  /// The way from there, as in a track: what `Child`, `Parent` and `Find` add up to.
  std::string path = {};

  bool isOwn() const { return field.empty() && path.empty(); }

  friend auto operator<=>(const ScriptNode&, const ScriptNode&) = default;
};

} // namespace aetext::project
