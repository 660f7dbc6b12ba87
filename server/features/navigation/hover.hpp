#pragma once

#include "features/change.hpp"
#include "project/assets/pictures.hpp"

namespace aetext::features {

struct Hover {
  Span span;
  std::string markdown;
  /// Its picture belongs below the text. Decoding takes time, so that is left to the caller.
  const project::Asset* sprite = nullptr;
};

/// VS Code shows no picture with a longer URI.
inline constexpr project::PictureSize hoverPictureSize{128, 128, 60'000};

/// What a picture adds to the Markdown of a hover.
std::string pictureParagraphs(const project::Picture& picture);

/// What is known of the entity at `offset`, or else what the format says of the word there.
std::optional<Hover> hover(const Workspace& workspace, const SourceFile& file, Offset offset);

} // namespace aetext::features
