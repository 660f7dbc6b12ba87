#pragma once

// Changes to a lone file, which needs no disk.

#include "features/edits/actions.hpp"
#include "support/memory_disk.hpp"

namespace aetext::testing {

/// A controller or a clip, by which of the two words comes first.
inline project::SourceFile loneFile(std::string_view text) {
  const bool isClip = text.find("anim") < text.find("controller");
  return {"", isClip ? "lone.aeanim" : "lone.aectrl", std::string(text)};
}

inline std::vector<features::Action> actionsAt(const project::SourceFile& file, Span range) {
  const MemoryDisk disk;
  return features::codeActions(project::Workspace(disk), file, range);
}

/// The quick fixes that are offered for one diagnostic.
inline std::vector<features::Action> fixesFor(const project::SourceFile& file,
                                              const language::Diagnostic& diagnostic) {
  std::vector<features::Action> actions = actionsAt(file, diagnostic.span);
  std::erase_if(actions, [&](const features::Action& action) {
    return !action.diagnostic || action.diagnostic->code != diagnostic.code ||
           action.diagnostic->span != diagnostic.span;
  });
  return actions;
}

inline std::string textAfter(const project::SourceFile& file, const features::Change& change) {
  return applyEdits(file.text().bytes(), editsIn(change, file.path()));
}

} // namespace aetext::testing
