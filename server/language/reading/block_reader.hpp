#pragma once

#include "language/reading/animation_judge.hpp"
#include "schema/checked_block.hpp"

#include <memory>

namespace aetext::language {

/// Takes one block of a controller or a clip through the schema's walk, which reports its mistakes, and then
/// hands out the values that the engine would read. Of a root it reads only the head.
class BlockReader {
public:
  BlockReader(syntax::Block block, const schema::BlockSpec& spec, const ValueReader& values);
  /// `members` stands for the block's body.
  BlockReader(syntax::Block block, const schema::BlockSpec& spec, const ValueReader& values,
              std::span<const syntax::Node> members);

  syntax::Block block() const { return checked_.block(); }
  const std::vector<syntax::Block>& blocks() const { return checked_.blocks(); }
  syntax::Pair pair(std::string_view name) const { return checked_.pair(name); }
  syntax::Node value(std::string_view name) const { return checked_.value(name); }
  bool surelyLacks(std::string_view name) const { return checked_.surelyLacks(name); }
  bool surelyLacksBlocks() const { return checked_.surelyLacksBlocks(); }
  /// Whether the block is without an error so far, counting those in the blocks read since.
  bool wellFormed() const;

  // These report nothing. A value that is absent or refused is empty.
  std::optional<double> looseNumber(std::string_view name) const;
  std::optional<float> looseFloat(std::string_view name) const;
  bool looseBool(std::string_view name) const { return syntax::boolValue(value(name)).value_or(false); }
  std::optional<double> scalar(std::string_view name) const;
  std::string text(std::string_view name) const;
  std::optional<Point> point(std::string_view name) const;
  std::optional<unsigned> choiceIndex(std::string_view name) const;
  template <typename Enum>
  std::optional<Enum> choice(std::string_view name) const {
    const std::optional<unsigned> index = choiceIndex(name);
    return index ? std::optional(static_cast<Enum>(*index)) : std::nullopt;
  }

  /// Reports it if it is absent. The schema's required ones are reported without asking.
  void require(std::string_view name, std::string_view because) const;
  /// Warns that the engine never reads this attribute, if it is there.
  Diagnostic* warnUnread(std::string_view name, std::string_view why) const;

private:
  const ValueReader& values_;
  std::size_t errorsBefore_;
  AnimationJudge judge_;
  schema::CheckedBlock checked_;
};

/// Reads the root's head, with its name and version. Null if the root is that of another kind of file, or is
/// not there, so that nothing else can be checked.
std::unique_ptr<BlockReader> readRoot(const syntax::Tree& tree, const schema::BlockSpec& spec,
                                      const ValueReader& values);

} // namespace aetext::language
