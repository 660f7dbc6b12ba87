#pragma once

// The features in this folder wrap those for a single file, and add what the project around it shows.
// They take any file: aetext, a script or `aetext.json`; in a project, outside one, or never saved.

#include "project/workspace.hpp"

namespace aetext::features {

using project::SourceFile;
using project::Workspace;

/// `Workspace::text` gives the text that the span refers to.
struct Location {
  /// Real. It equals `SourceFile::path` for the file that was asked about, so it may be empty.
  std::string path;
  Span span;

  friend bool operator==(const Location&, const Location&) = default;
};

enum class FileEditKind : std::uint8_t {
  Change,
  /// The user must agree to it first.
  Unsure,
  /// Makes the file, unless it exists by then; the one edit is its text.
  Create,
};

struct FileEdit {
  /// As in `Location`.
  std::string path;
  std::vector<TextEdit> edits;
  FileEditKind kind = FileEditKind::Change;
  /// Why it is unsure, in a sentence.
  std::string doubt = {};
};

} // namespace aetext::features
