#pragma once

// A three-way merge by meaning. It reads no file and starts no program.

#include "schema/formats.hpp"

namespace aetext::language {

struct MergeOptions {
  /// Without it, the root block decides.
  std::optional<schema::FileKind> kind = {};
  std::size_t markerSize = 7;
  /// The sides are what a merge by lines has left, so one may still use a name that it has replaced.
  bool mayUseFormerNames = false;
};

struct MergeConflict {
  /// Of its `<<<<<<<`, from 1. Several conflicts may share their markers.
  std::size_t line = 0;
  /// Plain text, in whole sentences.
  std::string reason;
};

struct Merged {
  std::string text = {};
  std::vector<MergeConflict> conflicts = {};
  /// Why there is no text, as a clause such as `theirs has a syntax error on line 3`.
  std::string refusal = {};
};

/// Takes the bytes of the files. `base` is empty if both sides added the file.
Merged merge(std::string_view base, std::string_view ours, std::string_view theirs,
             const MergeOptions& options = {});

/// Each CR, LF and CRLF becomes `ending`.
std::string withLineEnds(std::string_view text, std::string_view ending);

} // namespace aetext::language
