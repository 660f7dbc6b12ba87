#pragma once

#include "language/compare/meaning.hpp"

namespace aetext::language {

struct Renaming {
  Renames renames;
  /// The old and the new block of each state and param that both versions have, renamed or not.
  std::vector<std::pair<BlockIndex, BlockIndex>> declarations;
  /// Some name stands for one state or param before, and for another after.
  bool reusesNames = false;
};

/// Tells a rename from a deletion and an addition by what the two have in common: the clip, the box, and the
/// transitions and conds that name them. In doubt it finds no rename.
Renaming findRenames(const Version& before, const Version& after);

} // namespace aetext::language
