#pragma once

#include "features/completion/completion_list.hpp"
#include "project/workspace.hpp"

namespace aetext::features {

/// The place in an aetext file that is being completed, and the list that its candidates go to.
struct CompletionSite {
  const project::Workspace& workspace;
  /// Null outside a project.
  const project::Project* game;
  const project::SourceFile& file;
  const language::Document& document;
  const schema::Catalog& catalog;
  const Cursor& cursor;
  CompletionList& list;
};

} // namespace aetext::features
