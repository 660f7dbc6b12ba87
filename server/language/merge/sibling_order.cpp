#include "language/merge/sibling_order.hpp"

#include "language/compare/order.hpp"

#include <aetext/parser/literals.hpp>

#include <algorithm>
#include <unordered_set>

namespace aetext::language {
namespace {

class ChildPlacer {
public:
  ChildPlacer(const MergePlan& plan, Item parent)
      : plan_(plan), inputs_(plan.inputs()), parent_(parent), home_(inputs_.homeOf(parent)),
        own_(inputs_.childrenOf(parent, home_)),
        theirs_(home_ == ourSide ? inputs_.childrenOf(parent, theirSide) : std::vector<Item>()) {}

  std::vector<PlacedChild> place() {
    std::vector<Item> common = inputs_.childrenOf(parent_, baseSide);
    std::erase_if(common, [&](Item item) { return !isChild(item, ourSide) || !isChild(item, theirSide); });
    isReordered_ = !keepsOrder(common, ourSide) || !keepsOrder(common, theirSide);
    if (isReordered_) {
      mergeReorderings(common, false);
    }
    std::vector<PlacedChild> placed = arrivals();
    const auto arrived = static_cast<std::ptrdiff_t>(placed.size());
    for (std::size_t place = 0; place < own_.size(); ++place) {
      const Item item = own_[place];
      const Views kept = contested_.contains(item) ? viewOf(ourSide) : moved_.contains(item) ? 0 : bothViews;
      placed.push_back({item, viewsOf(item) & kept, true, place, contested_.contains(item)});
    }
    const auto byGap = [](const PlacedChild& left, const PlacedChild& right) { return left.gap < right.gap; };
    std::stable_sort(placed.begin(), placed.begin() + arrived, byGap);
    std::inplace_merge(placed.begin(), placed.begin() + arrived, placed.end(), byGap);
    std::erase_if(placed, [](const PlacedChild& child) { return child.views == 0; });
    if (isReordered_) {
      for (const Side side : bothSides) {
        contestDisplacedAdditions(placed, side);
      }
    }
    return placed;
  }

private:
  bool isChild(Item item, Side side) const { return inputs_.parentOf(item, side) == parent_; }

  Views viewsOf(Item item) const {
    return (plan_.parentIn(ourSide, item) == parent_ ? viewOf(ourSide) : 0U) |
           (plan_.parentIn(theirSide, item) == parent_ ? viewOf(theirSide) : 0U);
  }

  std::string groupOf(Item item, Side side) const {
    return orderGroupOf(inputs_.version(side), inputs_.blockOf(item, side), inputs_.finalNames(side));
  }

  std::vector<Item> inOrderOf(Side side, std::span<const Item> items) const {
    std::vector<Item> sorted(items.begin(), items.end());
    std::ranges::sort(sorted, {}, [&](Item item) { return inputs_.blockOf(item, side); });
    return sorted;
  }

  bool keepsOrder(std::span<const Item> items, Side side) const {
    return std::ranges::is_sorted(items, {}, [&](Item item) { return inputs_.blockOf(item, side); });
  }

  /// Cuts `items`, which are in the base's order, into the shortest runs that both sides only shuffle within.
  void mergeReorderings(std::span<const Item> items, bool areRivals) {
    const std::vector<Item> ours = inOrderOf(ourSide, items);
    const std::vector<Item> theirs = inOrderOf(theirSide, items);
    Item furthest = 0;
    for (std::size_t start = 0, last = 0; last < items.size(); ++last) {
      furthest = std::max({furthest, ours[last], theirs[last]});
      if (furthest == items[last]) {
        mergeRun(items.subspan(start, last + 1 - start), areRivals);
        start = last + 1;
      }
    }
  }

  void mergeRun(std::span<const Item> run, bool areRivals) {
    if (keepsOrder(run, theirSide)) {
      return;
    }
    const bool isOnlyTheirs = keepsOrder(run, ourSide);
    if (!isOnlyTheirs && !areRivals) {
      // Both moved something here. Where order has no meaning, ours' stands.
      std::map<std::string, std::vector<Item>> groups;
      for (const Item item : run) {
        groups[groupOf(item, ourSide)].push_back(item);
      }
      groups.erase("");
      for (const auto& [group, rivals] : groups) {
        mergeReorderings(rivals, true);
      }
      return;
    }
    const std::vector<Item> wanted = inOrderOf(theirSide, run);
    std::vector<BlockIndex> ranks(wanted.size());
    std::ranges::transform(wanted, ranks.begin(), [&](Item item) { return inputs_.blockOf(item, ourSide); });
    const std::vector<bool> moves = outOfOrder(ranks);
    for (std::size_t place = 0; place < wanted.size(); ++place) {
      if (moves[place]) {
        moved_.insert(wanted[place]);
      }
      if (moves[place] && !isOnlyTheirs) {
        contested_.insert(wanted[place]);
      }
    }
  }

  bool isAnchor(Item item) const { return isChild(item, ourSide) && !moved_.contains(item); }

  std::size_t placeOf(Item anchor) const {
    const auto blockOf = [&](Item item) { return inputs_.blockOf(item, ourSide); };
    return static_cast<std::size_t>(std::ranges::lower_bound(own_, blockOf(anchor), {}, blockOf) -
                                    own_.begin());
  }

  /// Between additions at one place: params stay before states, and keys in the order of their times.
  bool goesBefore(Item ours, Item theirs) const {
    const schema::Scope left = inputs_.scopeOf(ours, ourSide);
    const schema::Scope right = inputs_.scopeOf(theirs, theirSide);
    if (left.spec == nullptr || right.spec == nullptr || left.spec->identity.isStep) {
      return true;
    }
    const auto rankOf = [](const schema::Scope& scope) {
      const schema::BlockType type = scope.spec->type;
      return std::tuple(type == schema::BlockType::Node, type,
                        syntax::numberValue(scope.block.attribute("t").value()).value_or(0));
    };
    return rankOf(left) <= rankOf(right);
  }

  /// For each of theirs, the last gap that is before all its later rivals. Empty if nothing was reordered.
  std::vector<std::size_t> latestGaps() const {
    std::vector<std::size_t> latest(isReordered_ ? theirs_.size() : 0);
    std::map<std::string, std::size_t> ofGroup;
    for (std::size_t place = latest.size(); place-- > 0;) {
      const std::string group = groupOf(theirs_[place], theirSide);
      std::size_t& limit = ofGroup.try_emplace(group, own_.size()).first->second;
      latest[place] = limit;
      if (isAnchor(theirs_[place]) && !group.empty()) {
        limit = std::min(limit, placeOf(theirs_[place]));
      }
    }
    return latest;
  }

  /// What theirs added or moved goes after what it follows there, but not past its rivals.
  std::vector<PlacedChild> arrivals() const {
    const std::vector<std::size_t> latest = latestGaps();
    std::map<std::string, std::size_t> earliestOfGroup;
    std::vector<PlacedChild> arrived;
    std::size_t gap = 0;
    for (std::size_t place = 0; place < theirs_.size(); ++place) {
      const Item item = theirs_[place];
      const std::string group = isReordered_ ? groupOf(item, theirSide) : "";
      std::size_t& earliest = earliestOfGroup[group];
      if (isAnchor(item)) {
        gap = gap < own_.size() && own_[gap] == item ? gap + 1 : placeOf(item) + 1;
      } else if (viewsOf(item) != 0) {
        if (!group.empty() && earliest <= latest[place]) {
          gap = std::clamp(gap, earliest, latest[place]);
        }
        while (gap < own_.size() && !isChild(own_[gap], theirSide) && passes(item, own_[gap])) {
          ++gap;
        }
        const bool isContested = contested_.contains(item);
        arrived.push_back(
            {item, viewsOf(item) & (isContested ? viewOf(theirSide) : bothViews), false, gap, isContested});
      }
      earliest = std::max(earliest, gap);
    }
    return arrived;
  }

  /// Whether an arrival goes past one of ours that theirs does not have here. One that only moved keeps
  /// the side of it that it had in ours.
  bool passes(Item arrival, Item ours) const {
    return viewsOf(ours) == 0 || (!moved_.contains(arrival) && goesBefore(ours, arrival)) ||
           (moved_.contains(arrival) && inputs_.blockOf(ours, ourSide) < inputs_.blockOf(arrival, ourSide));
  }

  bool needsExactPlace(Item item, Side side) const {
    const schema::BlockSpec* spec = inputs_.scopeOf(item, side).spec;
    return spec != nullptr && (spec->type == schema::BlockType::Transition || spec->identity.isStep);
  }

  /// A transition or step that a side put between two, which the other side then swapped, has no right place.
  void contestDisplacedAdditions(std::vector<PlacedChild>& placed, Side side) const {
    std::map<std::string, std::vector<PlacedChild*>> groups;
    for (PlacedChild& child : placed) {
      if ((child.views & viewOf(side)) != 0 && isChild(child.item, side) &&
          needsExactPlace(child.item, side)) {
        groups[groupOf(child.item, side)].push_back(&child);
      }
    }
    for (const auto& [group, rivals] : groups) {
      std::vector<BlockIndex> ranks;
      for (const PlacedChild* child : rivals) {
        ranks.push_back(inputs_.blockOf(child->item, side));
      }
      std::vector<BlockIndex> sorted = ranks;
      std::ranges::sort(sorted);
      BlockIndex highest = 0;
      for (std::size_t place = 0; place < rivals.size(); ++place) {
        highest = std::max(highest, ranks[place]);
        const bool isInPlace = ranks[place] == sorted[place] && highest == ranks[place];
        if (!isInPlace && !isChild(rivals[place]->item, baseSide)) {
          rivals[place]->views = viewOf(side);
          rivals[place]->isContested = true;
        }
      }
    }
  }

  const MergePlan& plan_;
  const MergeInputs& inputs_;
  Item parent_;
  Side home_;
  std::vector<Item> own_;
  std::vector<Item> theirs_;
  bool isReordered_ = false;
  /// What theirs has put elsewhere among its siblings, and those of them for which ours has another order.
  std::unordered_set<Item> moved_;
  std::unordered_set<Item> contested_;
};

} // namespace

std::vector<PlacedChild> placeChildren(const MergePlan& plan, Item parent) {
  return ChildPlacer(plan, parent).place();
}

} // namespace aetext::language
