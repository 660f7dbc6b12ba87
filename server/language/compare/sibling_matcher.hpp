#pragma once

#include "language/compare/matching.hpp"

namespace aetext::language {

/// The part of a `Matching` that pairs the children of one block, by ever weaker evidence.
class SiblingMatcher {
public:
  SiblingMatcher(Matching& matching, BlockIndex oldParent);
  void match();

private:
  /// Blocks with the same key are candidates for each other. An empty key is none.
  using KeyOf = std::function<std::string(const Version&, BlockIndex, const Renames&)>;
  /// What becomes of several blocks with one key.
  enum class Several : std::uint8_t { Unmatched, PairedInOrder, Guessed };

  bool isOpen(std::size_t oldPlace, std::size_t newPlace) const;
  bool areAlike(BlockIndex oldIndex, BlockIndex newIndex) const;
  void matchRuns();
  void growMatches();
  void matchBy(const KeyOf& keyOf, Several several, Likeness how = Likeness::Sure);
  void matchReplacements();

  Matching& matching_;
  std::vector<BlockIndex> old_;
  std::vector<BlockIndex> new_;
};

} // namespace aetext::language
