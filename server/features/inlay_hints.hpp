#pragma once

#include "language/document.hpp"

namespace aetext::features {

/// Shown after the text that ends at `offset`, with a gap before it.
struct InlayHint {
  Offset offset = 0;
  std::string label;
  /// Plain text that lives as long as the program.
  std::string_view tooltip;
};

// Each gives the hints within `range`, in the order of the text.

/// `#3` on a transition that is tried third. A transition without a rival gets none.
std::vector<InlayHint> transitionOrderHints(const language::Document& document, Span range);

/// `frame 6` after the time of a key or an event, in a clip that has an `fps`.
std::vector<InlayHint> frameNumberHints(const language::Document& document, Span range);

} // namespace aetext::features
