#pragma once

// Where a block that is new, or has moved, stands among the siblings whose order has a meaning.

#include "language/compare/matching.hpp"

#include <unordered_map>

namespace aetext::features {

struct Neighbour {
  /// A block of the new version that has kept its place.
  language::BlockIndex block = language::noBlock;
  /// Whether the one that is placed comes before it.
  bool isLater = false;
  /// The two have changed places. Otherwise the one that is placed is new among these siblings.
  bool wasPassed = false;
};

/// By block of the new version. A block with no sibling that has kept its place is absent.
std::unordered_map<language::BlockIndex, Neighbour> neighboursOf(const language::Matching& matching);

} // namespace aetext::features
