#pragma once

#include "language/merge/marked_text.hpp"
#include "language/merge/plan.hpp"

namespace aetext::language {

/// A child's place in the result. One whose place is in conflict has two, each in one view.
struct PlacedChild {
  Item item = noItem;
  Views views = 0;
  /// Whether this is where the parent's home side has it.
  bool staysPut = false;
  /// It comes after so many of the children that the parent has on its home side.
  std::size_t gap = 0;
  /// The two sides want orders that cannot both be kept.
  bool isContested = false;
};

/// The children of an item in the result: in ours' order, with what theirs moved or added put in. Where both
/// added at one place, ours go first.
std::vector<PlacedChild> placeChildren(const MergePlan& plan, Item parent);

} // namespace aetext::language
