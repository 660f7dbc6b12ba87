#pragma once

#include "features/change.hpp"

namespace aetext::features {

struct LinkedSpans {
  /// They all hold the same text.
  std::vector<Span> spans;
  /// A regular expression for the texts that are valid in all of them.
  std::string_view wordPattern;
};

/// The mentions in `file` of the name at `offset`, to be typed over together, unless another file declares
/// it.
std::optional<LinkedSpans> linkedSpans(const Workspace& workspace, const SourceFile& file, Offset offset);

} // namespace aetext::features
