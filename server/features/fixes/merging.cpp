#include "features/fixes/merging.hpp"

#include "base/strings.hpp"
#include "features/edits/text_edits.hpp"
#include "language/merge/merge.hpp"
#include "language/syntax_errors/conflict_markers.hpp"

#include <fmt/format.h>

namespace aetext::features {
namespace {

std::string noticeOfConflicts(const std::vector<language::MergeConflict>& conflicts) {
  return fmt::format("All is merged but for {}, which only you can settle. Line {}: {}",
                     countOf(conflicts.size(), "conflict"), conflicts.front().line, conflicts.front().reason);
}

} // namespace

Change mergeBothSides(const SourceFile& file, const GitVersions& versions) {
  const language::Document* document = file.document();
  const auto first = document != nullptr ? language::resolvedFor(document->tree(), 0) : std::nullopt;
  if (!first) {
    return refuse("This file has no conflict markers, so there is nothing to merge.");
  }
  const auto asInEditor = [&](std::string_view bytes) {
    return language::withLineEnds(decodeText(std::string(bytes)).text, file.text().lineEnding());
  };
  // Once the file may have been edited, its own two sides stand in for git's: each holds all the edits.
  const bool mayBeEdited = asInEditor(versions.conflicted) != file.text().bytes();
  const language::Merged merged =
      language::merge(asInEditor(versions.base), mayBeEdited ? *first : asInEditor(versions.ours),
                      mayBeEdited ? *language::resolvedFor(document->tree(), 1) : asInEditor(versions.theirs),
                      {.kind = document->kind(), .mayUseFormerNames = mayBeEdited});
  if (!merged.refusal.empty()) {
    return refuse(fmt::format("The sides cannot be merged by meaning: {}{}.",
                              mayBeEdited ? "as the file stands now, " : "", merged.refusal));
  }
  // The merge is its own gate: a new error or a newly dead transition comes back as a conflict.
  Change change = {{{file.path(), {editBetween(file.text().bytes(), merged.text)}}}};
  if (!merged.conflicts.empty()) {
    change.notices.push_back(noticeOfConflicts(merged.conflicts));
  }
  return change;
}

} // namespace aetext::features
