#pragma once

#include "features/change.hpp"
#include "features/rename.hpp"

namespace aetext::features {

struct ProjectRenaming {
  /// A file may have several entries, whose edits all refer to its present text. A client that cannot ask
  /// the user must leave out the `Unsure` ones, and say where they are.
  std::vector<FileEdit> files;
  /// Why nothing was renamed, in a sentence; empty on success.
  std::string refusal;
  /// What the user should be told besides, such as names that a script computes. Often empty.
  std::string notice;
};

RenameTarget prepareRename(const Workspace& workspace, const SourceFile& file, Offset offset);

/// Complete only once the workspace is indexed.
ProjectRenaming rename(const Workspace& workspace, const SourceFile& file, Offset offset,
                       std::string_view newName);

} // namespace aetext::features
