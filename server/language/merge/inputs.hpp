#pragma once

#include "language/compare/matching.hpp"
#include "language/document.hpp"

namespace aetext::language {

/// An index into the arrays of a merge.
using Side = std::size_t;
inline constexpr Side ourSide = 0;
inline constexpr Side theirSide = 1;
inline constexpr Side baseSide = 2;
inline constexpr Side bothSides[] = {ourSide, theirSide};

constexpr Side opposite(Side side) {
  return side == ourSide ? theirSide : ourSide;
}
constexpr std::string_view sideName(Side side) {
  return side == ourSide ? "ours" : "theirs";
}

/// Whether two siblings of one identity are two things, as two transitions between the same states are.
inline bool comesInTwins(const schema::BlockSpec* spec) {
  return spec != nullptr && spec->identity.ordered && spec->identity.twins == schema::Repeat::AllCount &&
         !spec->identity.byChild;
}

/// An *item* is one block through all three versions. That of a block of the base has the block's index.
using Item = std::uint32_t;
inline constexpr Item noItem = noBlock;
inline constexpr Item rootItem = 0;

/// The three versions of a merge, and which of their blocks are one item. The documents must outlive it.
class MergeInputs {
public:
  MergeInputs(const Document& base, const Document& ours, const Document& theirs, bool mayUseFormerNames);
  MergeInputs(const MergeInputs&) = delete;
  MergeInputs& operator=(const MergeInputs&) = delete;

  const Document& document(Side side) const { return *documents_[side]; }
  const Version& version(Side side) const { return versions_[side]; }
  /// From the base to ours or theirs.
  const Matching& matching(Side side) const { return matchings_[side]; }
  /// From a version's names to those of the result.
  const Renames& finalNames(Side side) const { return finalNames_[side]; }

  Item itemCount() const { return static_cast<Item>(blocks_.size()); }
  Item itemOf(Side side, BlockIndex index) const { return side == baseSide ? index : items_[side][index]; }
  BlockIndex blockOf(Item item, Side side) const { return blocks_[item][side]; }
  bool has(Side side, Item item) const { return blockOf(item, side) != noBlock; }
  /// Ours, unless only theirs has the item.
  Side homeOf(Item item) const { return has(ourSide, item) ? ourSide : theirSide; }
  /// Its block is absent if that version lacks the item.
  schema::Scope scopeOf(Item item, Side side) const;
  /// `noItem` if that version lacks the item.
  Item parentOf(Item item, Side side) const;
  std::vector<Item> childrenOf(Item item, Side side) const;
  bool isNode(Item item) const;

  /// Whether the side has the base's very text for it.
  bool isVerbatim(Item item, Side side) const;
  /// Under the names of the result.
  std::string meaningOf(Item item, Side side, BlockParts parts = {}) const;
  /// For a message, such as `cond "Speed" of transition "Run" → "Walk"`.
  std::string describe(Item item) const;

  /// Steps that the two sides put into one place of a test, where no order of them is surely right.
  const std::vector<Item>& rivalSteps() const { return rivalSteps_; }

private:
  /// What a side added to one block, by a key that is equal for the same addition.
  using Additions = std::map<std::string, std::vector<BlockIndex>>;

  void chooseNames(bool mayUseFormerNames);
  void addItem(Side side, BlockIndex index);
  void joinAddedNodes();
  void joinAddedChildren(Item parent);
  std::vector<std::pair<std::string, BlockIndex>> addedChildren(Item parent, Side side) const;
  void join(const Additions& ours, const Additions& theirs);
  void noteRivalSteps(std::array<Additions, 2>& steps);

  std::array<const Document*, 3> documents_;
  std::array<Version, 3> versions_;
  std::array<Matching, 2> matchings_;
  std::array<Renames, 3> finalNames_;
  std::vector<std::array<BlockIndex, 3>> blocks_;
  std::array<std::vector<Item>, 2> items_;
  std::vector<Item> rivalSteps_;
};

} // namespace aetext::language
