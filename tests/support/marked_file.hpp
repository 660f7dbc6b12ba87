#pragma once

#include "project/workspace.hpp"
#include "support/marked_document.hpp"
#include "support/memory_disk.hpp"

namespace aetext::testing {

/// A marked fixture as a buffer in a workspace without a project. The root block decides its kind.
struct MarkedFile : Marked {
  explicit MarkedFile(std::string_view fixture) : Marked(fixture), file("", "", text) {}

  MemoryDisk disk;
  project::Workspace workspace{disk};
  project::SourceFile file;
};

} // namespace aetext::testing
