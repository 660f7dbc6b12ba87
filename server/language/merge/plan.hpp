#pragma once

#include "language/merge/inputs.hpp"

#include <unordered_map>

namespace aetext::language {

/// Which items the result has, and in which parents.
///
/// A result has two *views*: what is left if every conflict is resolved for ours, and the same for theirs.
/// All that was merged is in both, and wherever they differ there is a conflict.
class MergePlan {
public:
  explicit MergePlan(const MergeInputs& inputs);

  const MergeInputs& inputs() const { return inputs_; }
  /// `noItem` if that view lacks the item.
  Item parentIn(Side view, Item item) const { return parents_[view][item]; }
  /// Nothing of a disputed item is merged: each view has it as its side does.
  bool isDisputed(Item item) const { return disputed_[item]; }
  /// Both views have it alike, and yet it is to stand between markers.
  bool isFlagged(Item item) const { return flagged_[item]; }
  /// Why the views differ about the item. Empty if none was given.
  std::string reasonFor(Item item) const;

  /// Disputes the item and what belongs to it, which is neither the root's members nor a node's children.
  /// Returns whether the sides differ in any of that.
  bool dispute(Item item, const std::string& reason);
  void flag(Item item, const std::string& reason);
  /// Works out the parents again, after disputes.
  void settle();

private:
  void disputeGuesses();
  void disputeDoubleAdditions();
  void disputeNewTwins(Item parent);
  bool isChangedBy(Side side, Item item) const;
  void keepChangedDeletions(Side keeper);
  void chooseParents(Item item);
  std::vector<bool> reachableIn(Side view) const;
  void restoreUnreachable(Side view);

  const MergeInputs& inputs_;
  std::array<std::vector<Item>, 2> parents_;
  std::vector<bool> disputed_;
  std::vector<bool> flagged_;
  std::unordered_map<Item, std::string> reasons_;
};

} // namespace aetext::language
