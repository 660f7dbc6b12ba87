#pragma once

// The edits that must know what the members of a controller mean.

#include "language/document.hpp"

namespace aetext::features {

/// In the order in which the engine writes them.
enum class Section : std::uint8_t { Entry, Params, States, Transitions };

/// Adds members at the end of their section.
TextEdit addToController(const language::Document& document, Section section, std::string_view members);

/// Deletes a state with every transition that names it, and `entry` if that does.
std::vector<TextEdit> deleteState(const language::Document& document, language::Index state);

/// Deletes a param with its conds. A transition that is left without any cond goes too.
std::vector<TextEdit> deleteParam(const language::Document& document, language::Index param);

/// A transition's text with another source, in the form that editing.hpp takes.
std::string copyWithSource(const language::Document& document, const language::Transition& transition,
                           std::string_view source);

/// Replaces the `any` transition `winner` by one for each state, so that `shadowed` can be tried before it.
/// In every other respect the machine behaves as before.
std::vector<TextEdit> expandAny(const language::Document& document, language::Index winner,
                                language::Index shadowed);

} // namespace aetext::features
