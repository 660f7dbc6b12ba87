#include "language/merge/plan.hpp"

#include "language/compare/order.hpp"
#include "language/merge/lost_names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace aetext::language {
namespace {

/// A block such as `physics` or `transform`, which says the same when it is empty as when it is absent.
bool isMereSection(const schema::BlockSpec* spec) {
  return spec != nullptr && spec->label == schema::LabelRole::Unused &&
         spec->identity.properties[0].empty() && !spec->identity.isStep && !spec->name.empty();
}

} // namespace

MergePlan::MergePlan(const MergeInputs& inputs)
    : inputs_(inputs), disputed_(inputs.itemCount()), flagged_(inputs.itemCount()) {
  disputeLostNames(*this);
  disputeGuesses();
  disputeDoubleAdditions();
  for (Item item = 0; item < inputs.version(baseSide).size(); ++item) {
    if (!inputs.isVerbatim(item, ourSide) && !inputs.isVerbatim(item, theirSide)) {
      disputeNewTwins(item);
    }
  }
  for (const Item step : inputs.rivalSteps()) {
    dispute(step, fmt::format("Both sides added steps at one place in {}.",
                              inputs.describe(inputs.parentOf(step, inputs.homeOf(step)))));
  }
  settle();
}

std::string MergePlan::reasonFor(Item item) const {
  const auto found = reasons_.find(item);
  return found != reasons_.end() ? found->second : "";
}

bool MergePlan::dispute(Item item, const std::string& reason) {
  if (disputed_[item]) {
    return true;
  }
  disputed_[item] = true;
  reasons_.emplace(item, reason);
  // Also if one side lacks it.
  bool differs = inputs_.parentOf(item, ourSide) != inputs_.parentOf(item, theirSide);
  const BlockParts own = {.children = false, .without = "pos"};
  differs = differs || inputs_.meaningOf(item, ourSide, own) != inputs_.meaningOf(item, theirSide, own);
  for (const Side side : bothSides) {
    for (const Item child : item != rootItem ? inputs_.childrenOf(item, side) : std::vector<Item>()) {
      if (!inputs_.isNode(child) && !disputed_[child]) {
        differs = dispute(child, reason) || differs;
      }
    }
  }
  return differs;
}

void MergePlan::flag(Item item, const std::string& reason) {
  flagged_[item] = true;
  reasons_.emplace(item, reason);
}

/// One side's change is not carried over to a block that the other may have put in its place.
void MergePlan::disputeGuesses() {
  for (Item item = 1; item < inputs_.version(baseSide).size(); ++item) {
    const auto isGuess = [&](Side side) {
      return inputs_.matching(side).likeness(item) == Likeness::Guessed;
    };
    if (!inputs_.has(ourSide, item) || !inputs_.has(theirSide, item) ||
        std::ranges::none_of(bothSides, isGuess)) {
      continue;
    }
    const std::string base = inputs_.meaningOf(item, baseSide);
    if (inputs_.meaningOf(item, ourSide) != base && inputs_.meaningOf(item, theirSide) != base) {
      dispute(item, fmt::format("Both sides changed or replaced {}.", inputs_.describe(item)));
    }
  }
}

void MergePlan::disputeDoubleAdditions() {
  for (Item item = inputs_.version(baseSide).size(); item < inputs_.itemCount(); ++item) {
    if (inputs_.has(ourSide, item) && inputs_.has(theirSide, item) &&
        !isMereSection(inputs_.scopeOf(item, ourSide).spec)) {
      dispute(item, fmt::format("Both sides added {}, in different ways.", inputs_.describe(item)));
    }
  }
}

/// If one side moves a key to the time at which the other adds one, the engine would drop one of them.
void MergePlan::disputeNewTwins(Item parent) {
  std::unordered_map<std::string, Item> ours;
  for (const Side side : bothSides) {
    for (const Item child : inputs_.childrenOf(parent, side)) {
      const auto identityIn = [&](Side version) {
        return identityOfBlock(inputs_.version(version), inputs_.blockOf(child, version),
                               inputs_.finalNames(version));
      };
      if (inputs_.isVerbatim(child, side) || comesInTwins(inputs_.scopeOf(child, side).spec) ||
          (inputs_.has(baseSide, child) && identityIn(baseSide) == identityIn(side))) {
        continue;
      }
      if (side == ourSide) {
        ours.emplace(identityIn(side), child);
      } else if (const auto twin = ours.find(identityIn(side)); twin != ours.end() && twin->second != child) {
        const std::string reason = fmt::format("Each side has its own {}.", inputs_.describe(twin->second));
        dispute(twin->second, reason);
        dispute(child, reason);
      }
    }
  }
}

void MergePlan::settle() {
  for (const Side view : bothSides) {
    parents_[view].assign(inputs_.itemCount(), noItem);
  }
  for (Item item = 1; item < inputs_.itemCount(); ++item) {
    chooseParents(item);
  }
  for (const Side side : bothSides) {
    keepChangedDeletions(side);
  }
  for (const Side view : bothSides) {
    restoreUnreachable(view);
  }
}

/// Leaves out all that a side deleted.
void MergePlan::chooseParents(Item item) {
  Item ours = inputs_.parentOf(item, ourSide);
  Item theirs = inputs_.parentOf(item, theirSide);
  const Item base = inputs_.parentOf(item, baseSide);
  if (base != noItem && (ours == noItem || theirs == noItem)) {
    return;
  }
  if (!disputed_[item] && (ours == base || theirs == base)) {
    ours = theirs = ours == base ? theirs : ours;
  } else if (ours != theirs && !disputed_[item]) {
    reasons_.emplace(item, fmt::format("Ours has {} in {}, and theirs in {}.", inputs_.describe(item),
                                       inputs_.describe(ours), inputs_.describe(theirs)));
  }
  parents_[ourSide][item] = ours;
  parents_[theirSide][item] = theirs;
}

/// What became of the blocks that it still holds is not asked here.
bool MergePlan::isChangedBy(Side side, Item item) const {
  const Matching& matching = inputs_.matching(side);
  if (matching.hasNewParent(item)) {
    return true;
  }
  if (inputs_.isVerbatim(item, side)) {
    return false;
  }
  const schema::Scope old = inputs_.scopeOf(item, baseSide);
  const bool declares = declaresSymbol(old.spec);
  const Renames none;
  // A node that went is no loss to a parent that goes.
  const auto isTakenOut = [&](Item child) { return !inputs_.has(side, child) && !inputs_.isNode(child); };
  return meaningOfLabel(old, declares ? none : matching.renames()) !=
             meaningOfLabel(inputs_.scopeOf(item, side)) ||
         !matching.changedSettings(item).empty() ||
         std::ranges::any_of(inputs_.childrenOf(item, baseSide), isTakenOut) ||
         !reorderedChildren(matching, item).empty();
}

/// What one side deleted and the other changed stays in the keeper's view, with all that is in it.
void MergePlan::keepChangedDeletions(Side keeper) {
  const Version& version = inputs_.version(keeper);
  const auto isDeleted = [&](Item item) {
    return inputs_.has(baseSide, item) && !inputs_.has(opposite(keeper), item);
  };
  std::vector<bool> changed(inputs_.itemCount());
  for (BlockIndex index = version.size() - 1; index > 0; --index) {
    const Item item = inputs_.itemOf(keeper, index);
    const Item parent = inputs_.parentOf(item, keeper);
    if (isDeleted(item)) {
      changed[item] = changed[item] || disputed_[item] || isChangedBy(keeper, item);
    }
    if (isDeleted(parent) && (changed[item] || inputs_.parentOf(item, baseSide) != parent)) {
      changed[parent] = true;
    }
  }
  for (BlockIndex index = 1; index < version.size(); ++index) {
    const Item item = inputs_.itemOf(keeper, index);
    if (!isDeleted(item)) {
      continue;
    }
    const Item parent = inputs_.parentOf(item, keeper);
    const bool comesAlong = isDeleted(parent) && parents_[keeper][parent] != noItem;
    if (changed[item] || comesAlong) {
      parents_[keeper][item] = parent;
    }
    if (changed[item] && !comesAlong) {
      reasons_.emplace(item,
                       fmt::format("{} deleted {}, which {} changed.", keeper == ourSide ? "Theirs" : "Ours",
                                   inputs_.describe(item), sideName(keeper)));
    }
  }
}

/// Whether the parents lead from each item to the root, in no more steps than blocks may nest.
std::vector<bool> MergePlan::reachableIn(Side view) const {
  constexpr unsigned unknown = 0;
  constexpr unsigned tooDeep = syntax::maxDepth + 2;
  std::vector<unsigned> depths(inputs_.itemCount(), unknown);
  depths[rootItem] = 1;
  std::vector<bool> reachable(inputs_.itemCount());
  std::vector<Item> path;
  for (Item item = 0; item < inputs_.itemCount(); ++item) {
    Item above = item;
    for (; above != noItem && depths[above] == unknown; above = parents_[view][above]) {
      // So a circle ends where it meets itself.
      depths[above] = tooDeep;
      path.push_back(above);
    }
    for (unsigned depth = above != noItem ? depths[above] : tooDeep; !path.empty(); path.pop_back()) {
      depth = std::min(depth + 1, tooDeep);
      depths[path.back()] = depth;
    }
    reachable[item] = depths[item] != tooDeep;
  }
  return reachable;
}

/// A node that the other side moved into what this side deleted, or into itself, stays where this side has
/// it.
void MergePlan::restoreUnreachable(Side view) {
  std::vector<bool> reachable = reachableIn(view);
  for (BlockIndex index = 1; index < inputs_.version(view).size(); ++index) {
    Item item = inputs_.itemOf(view, index);
    if (parents_[view][item] == noItem) {
      continue;
    }
    for (; !reachable[item]; item = parents_[view][item]) {
      reachable[item] = true;
      if (const Item own = inputs_.parentOf(item, view); std::exchange(parents_[view][item], own) != own) {
        reasons_.emplace(item, fmt::format("What the two sides moved or deleted leaves no one place for {}.",
                                           inputs_.describe(item)));
      }
    }
  }
}

} // namespace aetext::language
