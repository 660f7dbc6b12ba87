#pragma once

#include "features/change.hpp"

namespace aetext::features {

/// What git has of a file that it could not merge.
struct GitVersions {
  /// Empty if both sides added the file.
  std::string_view base;
  std::string_view ours;
  std::string_view theirs;
  /// The file as git left it, with the markers. Empty if that is not known.
  std::string_view conflicted;
};

/// Replaces the conflicts of `file` by a merge by meaning. Edits that were made since git left it are kept. A
/// notice tells of the conflicts that remain.
Change mergeBothSides(const SourceFile& file, const GitVersions& versions);

} // namespace aetext::features
