#pragma once

#include "features/change.hpp"

namespace aetext::features {

/// Where a hint stands in relation to the text that it explains. A gap keeps the two apart.
enum class HintSide : std::uint8_t { After, Before };

struct InlayHint {
  Offset offset = 0;
  std::string label;
  /// Plain text that lives as long as the program.
  std::string_view tooltip;
  HintSide side = HintSide::After;
};

// Each gives the hints within `range`, in the order of the text.

/// `#3` on a transition that is tried third. A transition without a rival gets none.
std::vector<InlayHint> transitionOrderHints(const language::Document& document, Span range);

/// `= 0.3 s, frame 18` after an exitTime, where the clip of the source state is known.
std::vector<InlayHint> exitTimeHints(const Workspace& workspace, const SourceFile& file, Span range);

/// `frame 6` after the time of a key or an event, in a clip that has an `fps`.
std::vector<InlayHint> frameNumberHints(const language::Document& document, Span range);

/// A node's name after its id or key, wherever no `name` stands beside that.
std::vector<InlayHint> nodeNameHints(const Workspace& workspace, const SourceFile& file, Span range);

/// An asset's name before its id, which is too long to read past.
std::vector<InlayHint> assetNameHints(const Workspace& workspace, const SourceFile& file, Span range);

} // namespace aetext::features
