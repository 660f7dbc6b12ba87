#pragma once

#include "language/document.hpp"

namespace aetext::features {

/// Ever larger spans around `offset`, each holding the one before it. The last is the whole text.
std::vector<Span> selectionRanges(const language::Document& document, Offset offset);

} // namespace aetext::features
