#pragma once

#include "language/merge/merge.hpp"
#include "language/merge/plan.hpp"

namespace aetext::language {

struct WrittenMerge {
  Merged merged;
  /// The text with each conflict resolved for ours, and the item of each of its blocks.
  std::string ourView;
  std::vector<Item> ourItems;
};

/// Ours' text, changed only where theirs has something to add.
WrittenMerge writeMerge(const MergePlan& plan, std::size_t markerSize);

} // namespace aetext::language
