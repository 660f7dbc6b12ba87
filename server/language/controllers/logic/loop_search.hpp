#pragma once

#include "language/controllers/logic/guards.hpp"

#include <vector>

namespace aetext::language {

/// A loop that the machine goes round for ever while the params are held.
struct Fight {
  /// Transitions that follow each other.
  std::vector<Index> loop;
  /// Values on which it does so. Set only for the first of a group.
  ParamValues values;
};

struct Fights {
  /// Loops that share a state are in one group, which has enough of them to cover all its states.
  std::vector<std::vector<Fight>> groups;
  /// The transition at which the budget ran out, or `noIndex`.
  Index gaveUpAt = noIndex;
};

/// `dead` marks the transitions that can never fire.
Fights findFights(const Controller& controller, const Guards& guards, const std::vector<bool>& dead);

} // namespace aetext::language
