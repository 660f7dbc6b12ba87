#pragma once

// The words for a machine's parts that hovers, completions, lenses and the hierarchy share.

#include "language/controllers/controller.hpp"

namespace aetext::features {

/// `Speed > 0.1 and Grounded`. Empty if it has no cond.
std::string condsPhrase(const language::Controller& controller, const language::Transition& transition);

/// When it fires, in short and plain text: `Speed > 0.1 and Grounded, after 1 play`, or `always`.
std::string guardPhrase(const language::Controller& controller, const language::Transition& transition);

/// `2 in · 3 out`, with `entry` before it and the ways out through `any` after it.
std::string waysPhrase(const language::Controller& controller, language::Index state);

/// `float, default 0.5`, or `trigger`.
std::string paramPhrase(const language::Param& param);

/// Markdown.
inline constexpr std::string_view anyStateHelp = "Stands for every state but the transition's own target. "
                                                 "These transitions are tried before a state's own.";

} // namespace aetext::features
