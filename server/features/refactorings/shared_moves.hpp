#pragma once

// The same move from three or more states is one thing, which can be edited from any of its copies.

#include "language/controllers/moves.hpp"

#include <string>

namespace aetext::features {

inline constexpr std::size_t fewestStatesSharing = 3;

/// The move of a transition if it is shared, or else `noIndex`.
language::Index sharedMoveOf(const language::Moves& moves, language::Index transition);

/// In plain text: `to "Roll" when Dash`.
std::string movePhrase(const language::Controller& controller, const language::Transition& transition);

/// For a transition's hover: a paragraph that lists the states that share its move. Empty if none do.
std::string sharedMoveParagraph(const language::Controller& controller, language::Index transition);

} // namespace aetext::features
