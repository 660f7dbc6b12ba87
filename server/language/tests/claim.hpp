#pragma once

#include "language/controllers/controller.hpp"

namespace aetext::language {

enum class ClaimKind : std::uint8_t { Never, Can };

/// A `never` or a `can`. The lists hold states, in the order in which they are written.
struct Claim {
  ClaimKind kind = ClaimKind::Never;
  /// If empty: every state for a `never`, and the entry for a `can`.
  std::vector<Index> from = {};
  /// If empty, which only a `never` allows: every state.
  std::vector<Index> to = {};
  std::vector<Index> except = {};
  /// On the controller's params, with ops that fit them.
  std::vector<Cond> conds = {};
};

} // namespace aetext::language
