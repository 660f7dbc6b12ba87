#pragma once

#include "language/value_reader.hpp"

namespace aetext::language {

/// Holds one block against the schema. It reports what is unknown, misplaced, repeated or missing, and then
/// hands out the values that the engine would read. Of a root it reads only the head.
class BlockReader {
public:
  BlockReader(syntax::Block block, const BlockSpec& spec, const ValueReader& values);

  syntax::Block block() const { return block_; }
  /// The blocks inside it that belong there.
  const std::vector<syntax::Block>& blocks() const { return blocks_; }

  /// Absent if the name is not written, or is misspelt.
  syntax::Pair pair(std::string_view name) const { return pairs_[indexOf(name)]; }
  syntax::Node value(std::string_view name) const { return pair(name).value(); }
  /// Whether it is absent, and no mistake in the block can be an attempt to write it.
  bool surelyLacks(std::string_view name) const;
  bool surelyLacksBlocks() const { return blocks_.empty() && !bodyIsMurky_; }
  /// Whether the block is without an error so far, counting those in the blocks read since.
  bool wellFormed() const;

  std::optional<double> looseNumber(std::string_view name) const {
    return values_.looseNumber(value(name), name);
  }
  std::optional<float> looseFloat(std::string_view name) const;
  bool looseBool(std::string_view name) const { return values_.looseBool(value(name), name).value_or(false); }
  std::optional<Point> point(std::string_view name) const;
  std::optional<unsigned> choiceIndex(std::string_view name) const;
  template <typename Enum>
  std::optional<Enum> choice(std::string_view name) const {
    const std::optional<unsigned> index = choiceIndex(name);
    return index ? std::optional(static_cast<Enum>(*index)) : std::nullopt;
  }

  /// For a choice that nothing here needs the value of.
  void checkChoice(std::string_view name) const { choiceIndex(name); }

  /// Reports it if it is absent. The schema's required ones are reported without asking.
  void require(std::string_view name, std::string_view because = "") const;
  /// Warns that the engine never reads this attribute, if it is there.
  Diagnostic* warnUnread(std::string_view name, std::string_view why) const;

private:
  static constexpr std::size_t maxProperties = 8;

  std::size_t indexOf(std::string_view name) const;
  void readHead();
  void readBody();
  void readPair(syntax::Pair pair, Place place);
  void checkLabel();
  void checkRequired() const;

  syntax::Block block_;
  const BlockSpec& spec_;
  const ValueReader& values_;
  std::size_t errorsBefore_;
  std::array<syntax::Pair, maxProperties> pairs_;
  /// Properties that a misspelt name or a stray label stands for.
  std::array<bool, maxProperties> attempted_ = {};
  std::vector<syntax::Block> blocks_;
  /// Some text there could not be understood, and might be anything.
  bool headIsMurky_ = false;
  bool bodyIsMurky_ = false;
  bool damaged_ = false;
};

/// Reads the root's head, with its name and version. Empty if the root is that of another kind of file, or is
/// not there, so that nothing else can be checked.
std::optional<BlockReader> readRoot(const syntax::Tree& tree, const BlockSpec& spec,
                                    const ValueReader& values);

/// Warns that the engine reads only `first`.
void reportRepeat(syntax::Pair repeat, syntax::Pair first, Findings& findings);

} // namespace aetext::language
