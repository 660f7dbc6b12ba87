#include "features/review/neighbours.hpp"

#include "language/compare/order.hpp"

#include <unordered_set>

namespace aetext::features {
namespace {

class NeighbourFinder {
public:
  using BlockIndex = language::BlockIndex;

  NeighbourFinder(const language::Matching& matching, BlockIndex oldParent,
                  std::unordered_map<BlockIndex, Neighbour>& found)
      : matching_(matching), oldParent_(oldParent), found_(found) {
    const std::vector<BlockIndex> reordered = language::reorderedChildren(matching, oldParent);
    reordered_.insert(reordered.begin(), reordered.end());
  }

  void find() {
    std::unordered_map<std::string, Group> groups;
    for (const BlockIndex child : matching_.after().children(matching_.newOf(oldParent_))) {
      const std::string name = language::orderGroupOf(matching_.after(), child);
      if (name.empty()) {
        continue;
      }
      Group& group = groups[name];
      if (keepsPlace(child, name)) {
        settle(group, child);
      } else {
        group.waiting.push_back(child);
      }
    }
    for (auto& [name, group] : groups) {
      settle(group, language::noBlock);
    }
  }

private:
  struct Group {
    /// The last that has kept its place, and those after it that have not.
    BlockIndex previous = language::noBlock;
    std::vector<BlockIndex> waiting;
  };

  bool keepsPlace(BlockIndex child, const std::string& group) const {
    const BlockIndex old = matching_.oldOf(child);
    return old != language::noBlock && !matching_.hasNewParent(old) && !reordered_.contains(old) &&
           language::orderGroupOf(matching_.before(), old, matching_.renames()) == group;
  }

  void settle(Group& group, BlockIndex next) {
    for (const BlockIndex child : group.waiting) {
      const BlockIndex old = matching_.oldOf(child);
      const bool wasPassed = reordered_.contains(old);
      // One that has moved has passed the next or the previous, or else it would count as in its place.
      const bool nextTells = next != language::noBlock && (!wasPassed || matching_.oldOf(next) < old);
      if (nextTells || group.previous != language::noBlock) {
        found_[child] = {nextTells ? next : group.previous, nextTells, wasPassed};
      }
    }
    group = {next, {}};
  }

  const language::Matching& matching_;
  BlockIndex oldParent_;
  std::unordered_map<BlockIndex, Neighbour>& found_;
  std::unordered_set<BlockIndex> reordered_;
};

} // namespace

std::unordered_map<language::BlockIndex, Neighbour> neighboursOf(const language::Matching& matching) {
  std::unordered_map<language::BlockIndex, Neighbour> found;
  for (language::BlockIndex old = 0; old < matching.before().size(); ++old) {
    if (matching.newOf(old) != language::noBlock && matching.likeness(old) != language::Likeness::Verbatim) {
      NeighbourFinder(matching, old, found).find();
    }
  }
  return found;
}

} // namespace aetext::features
