#pragma once

// The part of a controller that a trial of some edits must read.

#include "language/document.hpp"

#include <vector>

namespace aetext::features {

/// The states and transitions of a controller that bear neither on the errors that `edits` may bring, nor on
/// the transitions that they may kill. Actions are worked out at each move of the cursor, and without these
/// spans a trial reads a few lines of the largest file. None touches an edit. Empty if all may matter.
std::vector<Span> spansBeyondReach(const language::Document& document, const std::vector<TextEdit>& edits);

} // namespace aetext::features
