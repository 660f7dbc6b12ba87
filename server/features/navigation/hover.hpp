#pragma once

#include "features/change.hpp"

namespace aetext::features {

struct Hover {
  Span span;
  /// A sprite's picture is an image with a data URI, on a line of its own.
  std::string markdown;
};

/// What is known of the entity at `offset`, or else what the format says of the word there.
std::optional<Hover> hover(const Workspace& workspace, const SourceFile& file, Offset offset);

} // namespace aetext::features
