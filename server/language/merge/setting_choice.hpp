#pragma once

// The merge of one block's label, attributes and fields.

#include "language/merge/plan.hpp"

namespace aetext::language {

/// Whose text each view gets, which may be to have none.
struct TextChoice {
  std::array<Side, 2> sides = {ourSide, ourSide};
  /// Set if the views differ.
  std::string reason = {};
};

struct MergedSetting {
  /// By `Side`.
  std::vector<Setting> cells;
  TextChoice choice = {};
  /// For one that the home side lacks: the start of the home side's setting that it follows, or 0 if none.
  Offset follows = 0;
};

TextChoice chooseLabel(const MergePlan& plan, Item item);
/// Those of the home side in its order, then the others in theirs.
std::vector<MergedSetting> chooseSettings(const MergePlan& plan, Item item);

} // namespace aetext::language
