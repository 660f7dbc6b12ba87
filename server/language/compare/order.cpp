#include "language/compare/order.hpp"

#include <algorithm>

namespace aetext::language {

std::string orderGroupOf(const Version& version, BlockIndex index, const Renames& renames) {
  const schema::Scope& scope = version.scope(index);
  if (scope.spec == nullptr) {
    return std::string(sortOf(scope));
  }
  if (!scope.spec->identity.ordered) {
    // Of two keys at one time, only the later counts.
    return scope.spec->identity.twins != schema::Repeat::AllCount ? identityOfBlock(version, index, renames)
                                                                  : "";
  }
  if (scope.spec->identity.isStep) {
    return "step";
  }
  // Where the label names what the block belongs to, only those of one owner are rivals.
  using schema::LabelRole;
  const LabelRole role = scope.spec->label;
  const bool hasOwner =
      role == LabelRole::SourceState || role == LabelRole::NodeKey || role == LabelRole::EventUse;
  return std::string(sortOf(scope)) + (hasOwner ? " " + meaningOfLabel(scope, renames) : "");
}

std::vector<bool> outOfOrder(std::span<const std::uint32_t> ranks) {
  // `ends[n]` is the place of the lowest number that ends a rising run of n + 1.
  std::vector<std::size_t> ends;
  std::vector<std::size_t> previous(ranks.size());
  for (std::size_t place = 0; place < ranks.size(); ++place) {
    const auto run =
        std::ranges::partition_point(ends, [&](std::size_t end) { return ranks[end] < ranks[place]; });
    previous[place] = run == ends.begin() ? ranks.size() : *std::prev(run);
    if (run == ends.end()) {
      ends.push_back(place);
    } else {
      *run = place;
    }
  }
  std::vector<bool> moved(ranks.size(), true);
  for (std::size_t place = ends.empty() ? 0 : ends.back(); place < ranks.size(); place = previous[place]) {
    moved[place] = false;
  }
  return moved;
}

std::vector<BlockIndex> reorderedChildren(const Matching& matching, BlockIndex oldParent) {
  std::map<std::string, std::vector<BlockIndex>> groups;
  for (const BlockIndex child : matching.after().children(matching.newOf(oldParent))) {
    const BlockIndex old = matching.oldOf(child);
    if (old == noBlock || matching.before().parent(old) != oldParent) {
      continue;
    }
    const std::string group = orderGroupOf(matching.after(), child);
    if (!group.empty() && group == orderGroupOf(matching.before(), old, matching.renames())) {
      groups[group].push_back(old);
    }
  }
  std::vector<BlockIndex> found;
  for (const auto& [group, members] : groups) {
    const std::vector<bool> moved = outOfOrder(members);
    for (std::size_t place = 0; place < members.size(); ++place) {
      if (moved[place]) {
        found.push_back(members[place]);
      }
    }
  }
  std::ranges::sort(found, {}, [&](BlockIndex old) { return matching.newOf(old); });
  return found;
}

} // namespace aetext::language
