#include "language/merge/inputs.hpp"

#include "language/compare/order.hpp"

namespace aetext::language {
namespace {

bool hasNodeId(const Version& version, BlockIndex index) {
  return version.is(index, schema::BlockType::Node) && AssetId::parse(version.label(index));
}

} // namespace

MergeInputs::MergeInputs(const Document& base, const Document& ours, const Document& theirs,
                         bool mayUseFormerNames)
    : documents_{&ours, &theirs, &base},
      versions_{Version(ours.tree(), ours.kind()), Version(theirs.tree(), ours.kind()),
                Version(base.tree(), ours.kind())},
      matchings_{Matching(versions_[baseSide], versions_[ourSide]),
                 Matching(versions_[baseSide], versions_[theirSide])} {
  blocks_.reserve(version(baseSide).size());
  for (BlockIndex index = 0; index < version(baseSide).size(); ++index) {
    blocks_.push_back({matching(ourSide).newOf(index), matching(theirSide).newOf(index), index});
  }
  for (const Side side : bothSides) {
    items_[side].resize(version(side).size());
    for (BlockIndex index = 0; index < version(side).size(); ++index) {
      items_[side][index] = matching(side).oldOf(index);
    }
  }
  chooseNames(mayUseFormerNames);
  for (BlockIndex index = 0; index < version(ourSide).size(); ++index) {
    addItem(ourSide, index);
  }
  joinAddedNodes();
  for (BlockIndex index = 0; index < version(theirSide).size(); ++index) {
    addItem(theirSide, index);
    const Item item = itemOf(theirSide, index);
    if (has(ourSide, item) && !isVerbatim(item, ourSide) && !isVerbatim(item, theirSide)) {
      joinAddedChildren(item);
    }
  }
}

/// Of two new names ours is taken, and the declaration becomes a conflict.
void MergeInputs::chooseNames(bool mayUseFormerNames) {
  if (matching(ourSide).renames().empty() && matching(theirSide).renames().empty()) {
    return;
  }
  const Version& base = version(baseSide);
  for (const Item item : base.children(0)) {
    if (!declaresSymbol(base.spec(item))) {
      continue;
    }
    const bool isState = base.is(item, schema::BlockType::State);
    const auto nameIn = [&](Side side) {
      return has(side, item) ? version(side).label(blockOf(item, side)) : base.label(item);
    };
    const std::string chosen = nameIn(nameIn(ourSide) != nameIn(baseSide) ? ourSide : theirSide);
    for (const Side side : {ourSide, theirSide, baseSide}) {
      Renames::Table& names = isState ? finalNames_[side].states : finalNames_[side].params;
      if (has(side, item) && nameIn(side) != chosen) {
        names[nameIn(side)] = chosen;
      }
      if (mayUseFormerNames && side != baseSide && nameIn(baseSide) != chosen &&
          !matching(side).reusesNames()) {
        names.emplace(nameIn(baseSide), chosen);
      }
    }
  }
}

void MergeInputs::addItem(Side side, BlockIndex index) {
  if (items_[side][index] == noItem) {
    items_[side][index] = itemCount();
    blocks_.push_back({noBlock, noBlock, noBlock});
    blocks_.back()[side] = index;
  }
}

void MergeInputs::joinAddedNodes() {
  std::array<Additions, 2> added;
  for (const Side side : bothSides) {
    for (BlockIndex index = 0; index < version(side).size(); ++index) {
      if (matching(side).oldOf(index) == noBlock && hasNodeId(version(side), index)) {
        added[side][meaningOfLabel(version(side).scope(index))].push_back(index);
      }
    }
  }
  join(added[ourSide], added[theirSide]);
}

/// Each comes with its place: for one that may have twins, the last of its rivals before it that all versions
/// have.
std::vector<std::pair<std::string, BlockIndex>> MergeInputs::addedChildren(Item parent, Side side) const {
  const Version& own = version(side);
  std::vector<BlockIndex> children = own.children(blockOf(parent, side));
  const auto isOld = [&](BlockIndex child) { return matching(side).oldOf(child) != noBlock; };
  std::vector<std::pair<std::string, BlockIndex>> added;
  for (const BlockIndex child : children) {
    if (!isOld(child) && !hasNodeId(own, child)) {
      added.emplace_back("", child);
    }
  }
  std::map<std::string, Item> lastOfGroup;
  auto next = added.begin();
  for (auto child = children.begin(); next != added.end(); ++child) {
    const std::string group =
        comesInTwins(own.spec(*child)) ? orderGroupOf(own, *child, finalNames(side)) : "";
    if (*child == next->second) {
      (next++)->first = group.empty() ? "" : std::to_string(lastOfGroup[group]);
    } else if (!group.empty() && isOld(*child) && has(opposite(side), itemOf(side, *child))) {
      lastOfGroup[group] = itemOf(side, *child);
    }
  }
  return added;
}

/// What both sides added is one item: if it means the same, or else if there can be only one of its identity.
void MergeInputs::joinAddedChildren(Item parent) {
  const std::array added = {addedChildren(parent, ourSide), addedChildren(parent, theirSide)};
  const auto isJoined = [&](Side side, BlockIndex index) {
    return itemOf(side, index) != noItem && has(opposite(side), itemOf(side, index));
  };
  std::array<Additions, 2> byMeaning;
  for (const Side side : bothSides) {
    for (const auto& [place, index] : added[side]) {
      byMeaning[side][place + meaningOfBlock(version(side), index, finalNames(side))].push_back(index);
    }
  }
  join(byMeaning[ourSide], byMeaning[theirSide]);

  std::array<Additions, 2> byIdentity;
  std::array<Additions, 2> steps;
  for (const Side side : bothSides) {
    for (const auto& [place, index] : added[side]) {
      const schema::BlockSpec* spec = version(side).spec(index);
      if (spec != nullptr && spec->identity.isStep) {
        steps[side][place].push_back(index);
      } else if (!comesInTwins(spec) && !isJoined(side, index)) {
        byIdentity[side][identityOfBlock(version(side), index, finalNames(side))].push_back(index);
      }
    }
  }
  join(byIdentity[ourSide], byIdentity[theirSide]);
  noteRivalSteps(steps);
}

void MergeInputs::noteRivalSteps(std::array<Additions, 2>& steps) {
  for (const auto& [place, ours] : steps[ourSide]) {
    const std::vector<BlockIndex>& theirs = steps[theirSide][place];
    std::array<std::vector<Item>, 2> runs;
    for (const Side side : bothSides) {
      for (const BlockIndex index : side == ourSide ? ours : theirs) {
        addItem(side, index);
        runs[side].push_back(itemOf(side, index));
      }
    }
    if (!theirs.empty() && runs[ourSide] != runs[theirSide]) {
      rivalSteps_.insert(rivalSteps_.end(), runs[ourSide].begin(), runs[ourSide].end());
      rivalSteps_.insert(rivalSteps_.end(), runs[theirSide].begin(), runs[theirSide].end());
    }
  }
}

void MergeInputs::join(const Additions& ours, const Additions& theirs) {
  for (const auto& [key, theirBlocks] : theirs) {
    const auto found = ours.find(key);
    const std::size_t count = found != ours.end() ? std::min(found->second.size(), theirBlocks.size()) : 0;
    for (std::size_t place = 0; place < count; ++place) {
      const Item item = itemOf(ourSide, found->second[place]);
      items_[theirSide][theirBlocks[place]] = item;
      blocks_[item][theirSide] = theirBlocks[place];
    }
  }
}

schema::Scope MergeInputs::scopeOf(Item item, Side side) const {
  return has(side, item) ? version(side).scope(blockOf(item, side)) : schema::Scope();
}

Item MergeInputs::parentOf(Item item, Side side) const {
  return item != rootItem && has(side, item) ? itemOf(side, version(side).parent(blockOf(item, side)))
                                             : noItem;
}

std::vector<Item> MergeInputs::childrenOf(Item item, Side side) const {
  if (!has(side, item)) {
    return {};
  }
  std::vector<Item> children = version(side).children(blockOf(item, side));
  for (Item& child : children) {
    child = itemOf(side, child);
  }
  return children;
}

bool MergeInputs::isNode(Item item) const {
  const Side side = has(baseSide, item) ? baseSide : homeOf(item);
  return version(side).is(blockOf(item, side), schema::BlockType::Node);
}

bool MergeInputs::isVerbatim(Item item, Side side) const {
  return has(baseSide, item) && has(side, item) && matching(side).likeness(item) == Likeness::Verbatim;
}

std::string MergeInputs::meaningOf(Item item, Side side, BlockParts parts) const {
  return meaningOfBlock(version(side), blockOf(item, side), finalNames(side), parts);
}

std::string MergeInputs::describe(Item item) const {
  // A renamed state or param goes by the name that both sides know.
  const Side side = declaresSymbol(scopeOf(item, baseSide).spec) ? baseSide : homeOf(item);
  const Item parent = parentOf(item, side);
  const std::string alone = item == rootItem ? "the " + std::string(scopeOf(item, side).block.name())
                                             : describeBlock(scopeOf(item, side));
  return parent == noItem || parent == rootItem || isNode(item)
             ? alone
             : alone + " of " + describeBlock(scopeOf(parent, side));
}

} // namespace aetext::language
