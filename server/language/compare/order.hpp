#pragma once

// When the order of siblings has a meaning, and which of them have changed places.

#include "language/compare/matching.hpp"

namespace aetext::language {

/// Equal for siblings whose order among each other has a meaning, such as the transitions from one state, the
/// children of a node or the steps of a test. Empty for a block whose place has none.
std::string orderGroupOf(const Version& version, BlockIndex index, const Renames& renames = {});

/// For each of some distinct numbers, whether it is among the fewest that must move for all to rise.
std::vector<bool> outOfOrder(std::span<const std::uint32_t> ranks);

/// The fewest children of an old block that, by changing places within their groups, give the new order. They
/// are blocks of the old version, and come in the new order. Those that came or went play no part.
std::vector<BlockIndex> reorderedChildren(const Matching& matching, BlockIndex oldParent);

} // namespace aetext::language
