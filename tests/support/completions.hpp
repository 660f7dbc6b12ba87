#pragma once

#include "features/completion/completion.hpp"
#include "support/marked.hpp"
#include "support/memory_disk.hpp"

namespace aetext::testing {

/// At the cursor of a buffer that is in no project. Without a `name`, the root block tells its kind.
inline std::vector<features::CompletionItem>
completionsIn(const Marked& marked, std::string_view name = "",
              features::CompletionCause cause = features::CompletionCause::Other) {
  const MemoryDisk disk;
  const project::Workspace workspace(disk);
  const auto file = project::Workspace::openDetached(name, marked.text);
  return features::complete(workspace, *file, marked.cursor(), cause);
}

} // namespace aetext::testing
