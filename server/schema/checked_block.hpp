#pragma once

// One step of the walk: a block's own attributes and fields, and the names of the blocks in it.

#include "schema/faults.hpp"

#include <span>
#include <unordered_map>

namespace aetext::schema {

enum class Reach : std::uint8_t {
  /// The label and the attributes, for a block whose members are checked one by one.
  Head,
  /// Its members too, but not what is inside its blocks.
  Members,
};

/// Holds one block against its spec. It reports what is unknown, misplaced, repeated, missing or of the wrong
/// type, and then hands out the pairs that the engine would read.
class CheckedBlock {
public:
  CheckedBlock(syntax::Block block, const BlockSpec& spec, Judge& judge, Reach reach = Reach::Members);
  /// `members` stands for the block's body, so that the caller can leave out what it has checked before.
  CheckedBlock(syntax::Block block, const BlockSpec& spec, Judge& judge,
               std::span<const syntax::Node> members);
  CheckedBlock(const CheckedBlock&) = delete;
  CheckedBlock& operator=(const CheckedBlock&) = delete;

  syntax::Block block() const { return block_; }
  const BlockSpec& spec() const { return spec_; }
  /// The blocks inside it that belong there.
  const std::vector<syntax::Block>& blocks() const { return blocks_; }

  /// The one that counts. Absent if the name is not written, or is misspelt.
  syntax::Pair pair(std::string_view name) const;
  syntax::Node value(std::string_view name) const { return pair(name).value(); }
  /// Whether it is absent, and no mistake in the block can be an attempt to write it.
  bool surelyLacks(std::string_view name) const { return surelyLacks(*spec_.property(name)); }
  bool surelyLacksBlocks() const { return blocks_.empty() && !bodyIsDamaged_; }
  /// Whether it or a member has a syntax error, or a block does not belong in it.
  bool damaged() const { return damaged_; }

private:
  /// Without a pair, the property was only attempted, as by a misspelt name.
  struct Entry {
    const PropertySpec* property = nullptr;
    syntax::Pair pair;
  };

  Entry& entryFor(const PropertySpec& property);
  bool surelyLacks(const PropertySpec& property) const;
  void readHead();
  template <typename Members>
  void readBody(const Members& members);
  void checkWhatWasRead(Reach reach);
  void readPair(syntax::Pair written, Place place);
  void settleRepeat(syntax::Pair& counted, syntax::Pair later, const PropertySpec& property) const;
  void checkLabel();
  void checkRequired(Reach reach) const;

  syntax::Block block_;
  const BlockSpec& spec_;
  Judge& judge_;
  /// The entries start here, so that a clip's many keys allocate nothing, and all move to `many_` once it is
  /// full.
  Entry few_[6];
  std::vector<Entry> many_;
  Entry* entries_ = few_;
  std::size_t entryCount_ = 0;
  /// The fields of an open block that have no row of their own.
  std::optional<std::unordered_map<std::string_view, syntax::Pair>> openFields_;
  std::vector<syntax::Block> blocks_;
  /// Some text there could not be understood, and might be anything.
  bool headIsDamaged_ = false;
  bool bodyIsDamaged_ = false;
  bool damaged_ = false;
};

struct PairPlacement {
  /// What the pair is, or most likely stands for.
  const PropertySpec* property = nullptr;
  /// The name is right, even if the place is not.
  bool named = false;
};

/// Checks the name, place and value of one field on its own. Whether it is a repeat takes the whole block.
PairPlacement checkField(syntax::Pair pair, const BlockSpec& spec, Judge& judge);

/// Null if no such block belongs in `parent`, which describes `around`.
const BlockSpec* placeBlock(syntax::Block block, const BlockSpec& parent, Judge& judge,
                            syntax::Block around = {});

} // namespace aetext::schema
