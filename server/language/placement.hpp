#pragma once

// Whether a pair or a block belongs where it stands, and what was meant if it does not.

#include "language/value_reader.hpp"

namespace aetext::language {

struct PairPlacement {
  /// What the pair is, or most likely stands for.
  const PropertySpec* property = nullptr;
  /// The name is right, even if the place is not.
  bool named = false;
};

/// `place` is where the pair stands in `block`. A member of the root leaves the block out, since its
/// diagnostics may depend on its own text only.
PairPlacement checkPair(syntax::Pair pair, Place place, const BlockSpec& spec, const ValueReader& values,
                        syntax::Block block = {});

/// Null if no such block belongs in `parent`.
const BlockSpec* checkBlock(syntax::Block block, const BlockSpec& parent, const ValueReader& values);

/// The property whose name `word` starts with, as `opgt` does when its `=` is lost. The longest wins.
const PropertySpec* propertyGluedInto(const BlockSpec& spec, std::string_view word);

} // namespace aetext::language
