#pragma once

// The two paths by which a track names what it drives.

#include <optional>
#include <string>
#include <string_view>

namespace aetext::language {

/// A track's `prop`, taken apart: `SpriteRenderer.tint.a` gives `SpriteRenderer`, `tint` and lane 3.
struct PropertyPath {
  std::string component;
  /// A component's field starts in lower case here, since the engine takes either.
  std::string field;
  std::optional<unsigned> lane;

  static PropertyPath parse(std::string_view prop);
  /// The component without its module: `SpriteRenderer` for `engine.SpriteRenderer`.
  std::string shortComponent() const;
  /// Whether both surely write some of the same numbers.
  bool overlaps(const PropertyPath& other) const;
};

/// A node path without its `.` steps and empty ones, so that equal paths compare equal.
std::string normalNodePath(std::string_view path);

} // namespace aetext::language
