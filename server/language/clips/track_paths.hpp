#pragma once

// The two paths by which a track names what it drives.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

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
/// Its names and its `..`, as views of `path`.
std::vector<std::string_view> stepsOfNodePath(std::string_view path);
/// Also without the steps that a `..` takes back. It goes on from the steps in `before`.
std::string shortestNodePath(std::string_view path, std::vector<std::string_view> before = {});

} // namespace aetext::language
