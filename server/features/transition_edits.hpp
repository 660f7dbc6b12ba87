#pragma once

#include "language/document.hpp"

namespace aetext::features {

/// A transition's text with another source, in the form that editing.hpp takes.
std::string copyWithSource(const language::Document& document, const language::Transition& transition,
                           std::string_view source);

/// Replaces the `any` transition `winner` by one for each state, so that `shadowed` can be tried before it.
/// In every other respect the machine behaves as before.
std::vector<TextEdit> expandAny(const language::Document& document, language::Index winner,
                                language::Index shadowed);

} // namespace aetext::features
