#pragma once

#include "features/change.hpp"

namespace aetext::features {

struct RenameTarget {
  /// The name to edit, without its quotes.
  Span span = {};
  std::string name = {};
  /// Why there is none, in a sentence.
  std::string refusal = {};
};

RenameTarget prepareRename(const Workspace& workspace, const SourceFile& file, Offset offset);

/// `newName` is the name itself, without quotes or escapes. Complete only once the workspace is indexed.
Change rename(const Workspace& workspace, const SourceFile& file, Offset offset, std::string_view newName);

} // namespace aetext::features
